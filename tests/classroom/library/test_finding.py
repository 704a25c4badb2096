import html
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from msgspec.structs import replace

from classroom.library import keeping
from classroom.library.models import TeacherDeck
from classroom.library.playable import PlayableDecks
from classroom.library.search_words import SEARCH_WORDS
from classroom.roster.enrolment import create_class
from games.cards.builtin import TITLES, builtin_deck
from tests.classroom.reports.tries import tried
from tests.stocks import STOCK


def groups(client, language="en", **query):
    page = client.get(reverse("library:decks"), query, headers={"Accept-Language": language})
    return [[tile.deck.id for tile in tiles] for _heading, tiles in page.context["library"].groups]


def found(client, language="en", **query):
    return [deck for group in groups(client, language, **query) for deck in group]


def link_to(page, text):
    return html.unescape(re.search(rf'href="([^"]+)"[^>]*>\s*(<\w+>)?{text}', page.text)[1])


def test_every_built_in_deck_has_search_words():
    assert set(SEARCH_WORDS) == set(TITLES)


@pytest.mark.parametrize(
    ("language", "typed", "first"),
    [
        ("en", "gradient", "linear-functions"),
        ("sv", "Räta linjens ekvation", "linear-functions"),
        ("sv", "forandringsfaktorn", "percent"),
        ("sv", "olikheter åk 9", "inequalities"),
        ("sv", "kvadreringsregeln", "quadratics"),
        ("sv", "%", "percent"),
        ("sv", "potenslagarna", "powers"),
        ("sv", "potensuppgifter", "powers"),
        ("nb", "ligninger", "first-equations"),
        ("nb", "standardform", "scientific"),
        ("nn", "stigningstall", "linear-functions"),
        ("en", "vekstfaktor", "percent"),
    ],
)
def test_a_search_takes_a_teachers_words(language, typed, first, owner):
    assert found(owner, language, q=typed)[0] == first


@pytest.mark.parametrize("typed", ["trigonometry", "<b>zzz", "zzz\0", "z" * 5000], ids=range(4))
def test_a_search_that_finds_nothing_offers_pasting(typed, owner):
    page = owner.get(reverse("library:decks"), {"q": typed}).text
    assert "No deck fits" in page
    assert "<b>zzz" not in page


def test_years_are_each_countrys_own(owner):
    assert "inequalities" in found(owner, year="no-8")
    assert "inequalities" not in found(owner, year="se-8")
    assert "negatives" in set(found(owner, year="se-7")) & set(found(owner, year="no-before"))
    assert found(owner, year="se-10", area="nothing", play="0") == found(owner)


def test_filters_put_last_what_they_cannot_rule_out(owner, teacher, ready):
    placed = keeping.create(teacher, lambda: replace(STOCK, years=(9,), area="algebra"))
    first, *_, last = groups(owner, year="se-9", area="algebra")
    assert (first, last) == ([str(placed.pk)], [str(ready.pk)])
    assert {str(placed.pk), "linear"}.isdisjoint(found(owner, area="numbers"))
    within, outside = groups(owner, q="equations", year="se-7")
    assert "first-equations" in within
    assert "quadratic-equations" in outside


def test_a_section_that_was_found_leads_to_a_lesson_with_it(owner, teacher, school_class):
    stock = keeping.create(teacher, lambda: STOCK)
    other = create_class(teacher, "9C", ["Ali"])
    page = owner.get(reverse("library:decks"), {"q": "subtracting", "play": other.pk})
    lesson = owner.get(link_to(page, "Subtracting"))
    assert lesson.context["school_class"] == other
    initial = lesson.context["form"].initial
    assert (initial["deck"], initial["sections"]) == (str(stock.pk), ["minus"])
    assert owner.get(link_to(lesson, "Search the decks")).context["library"].school_class == other
    cards = owner.get(reverse("library:cards", args=[stock.pk]), {"section": "minus"})
    assert owner.get(link_to(cards, "Play with 9B")).context["form"].initial == initial


def test_the_list_follows_an_edit(owner, teacher, ready):
    keeping.change(ready, lambda _deck: STOCK, "token")
    assert str(ready.pk) in found(owner, q="subtracting")


def test_listing_reads_no_cards(owner, ready):
    builtin_deck.cache_clear()
    with CaptureQueriesContext(connection) as queries:
        assert "Sums" in owner.get(reverse("library:decks")).text
        assert builtin_deck.cache_info().currsize == 0
        assert "Sums" in owner.get(reverse("play:try")).text
    assert builtin_deck.cache_info().currsize == 1
    assert not [query for query in queries if 'teacherdeck"."deck_json' in query["sql"]]


def test_a_deck_that_became_a_draft_since_it_was_listed_is_missing(teacher, ready):
    decks = PlayableDecks(teacher)
    assert str(ready.pk) in decks
    TeacherDeck.objects.update(playable=False)
    assert decks.get(str(ready.pk)) is None


@pytest.mark.parametrize(
    ("of_class", "of_reader", "shown"),
    [
        ("sv", "nb", {"Lgr22"}),
        ("nn", "en", {"LK20"}),
        ("en", "sv", {"Lgr22"}),
        ("", "nb", {"LK20"}),
        ("", "en", {"Lgr22", "LK20"}),
    ],
)
def test_a_class_sees_its_own_syllabus(of_class, of_reader, shown, owner, school_class):
    school_class.language = of_class
    school_class.save()
    pupil = school_class.students.first()
    tried(pupil, "+++++")
    for path in (reverse("reports:pupil", args=[pupil.pk]), "/decks/inequalities/?level=0"):
        page = owner.get(path, headers={"Accept-Language": of_reader})
        assert set(re.findall("Lgr22|LK20", page.text)) == shown
