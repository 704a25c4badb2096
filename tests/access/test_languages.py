"""Every page in every language, beside its English twin."""

import re
from html.parser import HTMLParser

import pytest
from django.conf import settings
from django.utils import translation

from classroom.live import stencils
from classroom.play.dealing import matches
from classroom.play.results.standings import BOT_NAMES
from games.engine.model_pupil import ModelPupil
from games.kinds import EXPRESSIONS
from games.registry import GAMES
from tests.access.routes import ROUTES
from tests.access.school import VISITORS
from tests.classroom.play.test_stencils import parts_of_a_match
from tests.classroom.reports.tries import play_weeks
from tests.fixed_decks import fixed_deck
from tests.played import play_and_store
from tests.tables import setup_for

READ_BY_PEOPLE = {"alt", "aria-label", "data-confirm", "data-label", "placeholder", "title"}
WORD = re.compile(r"[^\W\d_]{3,}")
LOCAL_NUMBER = re.compile(r"\d[,\xa0]\d")
NAMED_BY_USERS = re.compile(r"kvist\w+|x-bad|Sums|Mine")


class Page(HTMLParser):
    """The words that a person reads, and the attributes where a program would meet 0,5."""

    def __init__(self, html):
        super().__init__()
        self.words, self.local_numbers, self._kept_until = set(), set(), None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name in READ_BY_PEOPLE:
                self.handle_data(value or "")
            elif LOCAL_NUMBER.search(value or ""):
                self.local_numbers.add((name, value))
        is_kept = tag in ("code", "pre", "script", "textarea") or ("translate", "no") in attributes
        if is_kept and tag != "math" and not self._kept_until:
            self._kept_until = tag

    def handle_endtag(self, tag):
        if tag == self._kept_until:
            self._kept_until = None

    def handle_data(self, text):
        if not self._kept_until:
            self.words |= set(WORD.findall(NAMED_BY_USERS.sub(" ", text)))


def vocabulary_of(language):
    """What the language's catalogues, Django's too, have of words."""
    with translation.override(language):
        texts = [text for _key, text in translation.trans_real.catalog()._catalog.items()]
    return set(WORD.findall(" ".join(texts))) | {*BOT_NAMES, "Kortlek"}


def requests_to_make(school):
    for route, rule in ROUTES.items():
        for visitor in sorted(rule.get & {"stranger", "pupil", "teacher"}, key=VISITORS.index)[:1]:
            yield visitor, "GET", route, rule
            if rule.fields:
                wrong = type(rule)(rule.get, rule.post, rule.query, dict.fromkeys(rule.fields, "?"))
                yield visitor, "POST", route, wrong
    yield "stranger", "GET", "no/such/page/", ROUTES["privacy/"]
    for game in (game for game in GAMES.values() if game.id != "eights"):
        setup = setup_for(game.id, deck="fractions")
        setup.save()
        match = matches.open_table(setup, school.ours.pupils[: 1 if game.is_solo else 3])
        play_and_store(match, ModelPupil(error=0.3 if game.is_solo else 0))
        seat = match.seats.first()
        for path in (f"table/{match.pk}/", f"moves/{seat.pk}/", f"moves/{seat.pk}/replay/"):
            yield "pupil", "GET", path, ROUTES["privacy/"]


def test_no_page_fails_keeps_english_words_or_gives_a_program_a_decimal_comma(visits, school):
    play_weeks(school.ours.school_class, 2)
    vocabularies = {code: vocabulary_of(code) for code, _name in settings.LANGUAGES if code != "en"}
    faults, pages = [], 0
    for request in requests_to_make(school):
        english = visits.visit(*request)
        if not english.html:
            continue
        pages += 1
        twin = Page(english.html)
        for language, vocabulary in vocabularies.items():
            visit = visits.visit(*request, headers={"Accept-Language": language})
            page = Page(visit.html)
            found = (page.words & twin.words) - vocabulary
            found |= page.local_numbers - twin.local_numbers
            if visit.status != english.status:
                found.add(visit.status)
            if "<html" in visit.html and f'<html lang="{language}"' not in visit.html:
                found.add("the wrong lang")
            faults += [(language, request[1], request[2], found)] if found else []
    assert not faults, "\n".join(map(str, faults))
    assert pages > 50


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_what_a_table_is_sent_has_no_english_words_or_decimal_commas_for_programs(game):
    parts = parts_of_a_match(game, fixed_deck("fractions"))

    def sent_in(language):
        html = (
            stencils.of_game(game.id, language, EXPRESSIONS)[name](part, BOT_NAMES)
            for name, part in parts
        )
        return Page("".join(html))

    english, swedish = sent_in("en"), sent_in("sv")
    assert len(swedish.words) > 5
    assert (swedish.words & english.words) - vocabulary_of("sv") == set()
    assert swedish.local_numbers - english.local_numbers == set()


@pytest.mark.parametrize(
    ("html", "words", "numbers"),
    [
        ('<p title="Close">Hello <code>kept</code></p>', {"Close", "Hello"}, set()),
        ('<circle r="0,5" aria-label="0,5"/>', set(), {("r", "0,5")}),
    ],
)
def test_the_reader_of_pages_sees_what_it_should(html, words, numbers):
    assert (Page(html).words, Page(html).local_numbers) == (words, numbers)
