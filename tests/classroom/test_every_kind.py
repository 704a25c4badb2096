"""What the classroom asks of each kind of deck: it plays in every game, and every page shows it."""

import re
from collections import Counter
from itertools import islice
from random import Random

import pytest
from django.urls import reverse
from msgspec.structs import asdict

from classroom.live import stencils
from classroom.play import lessons
from classroom.play.dealing import matches
from classroom.play.log import move_log
from classroom.play.models import Evidence, Setup
from classroom.ui.notation import with_kind
from classroom.ui.templatetags.maths import maths
from games.cards.builtin import builtin_deck
from games.cards.topics import TOPICS
from games.engine.model_pupil import ModelPupil
from games.engine.thinking import think_out
from games.kinds import EXPRESSIONS
from games.kinds.books import BOOKS, FAMILIES, SKILLS
from games.kinds.faces import has_face
from games.kinds.kind import Book
from games.registry import OWN_GAMES
from tests.tables import position_of

MOVES = 30
WITH_FACES = "linear-functions"
FIRST_DECKS = {topic.kind.id: topic.id for topic in reversed(TOPICS.values())}


@pytest.mark.parametrize("part", Book._fields)
def test_no_two_kinds_declare_the_same_id(part):
    ids = Counter(one.id for book in BOOKS for one in getattr(book, part))
    assert [name for name, times in ids.items() if times > 1] == []


def test_what_a_book_refers_to_is_declared():
    for book in BOOKS:
        assert {one.skill for one in (*book.rules, *book.mistakes)} <= SKILLS.keys()
        assert {one.family for one in book.mistakes} <= FAMILIES.keys()


def played(game, deck, school_class):
    """The stored match of some erring pupils, and what their table showed the first of them."""
    pupils = list(school_class.students.order_by("pk")[: game.players[0]])
    setup = Setup.of(game, game.choose({}), deck)
    lesson = None if game.is_solo else lessons.start(school_class, setup, table_size=4)
    setup.save()
    match = matches.open_table(setup, pupils, lesson)
    stored, position, parts = position_of(match), position_of(match), {}
    models = [ModelPupil(error=0.5, think_ms=3000)] * len(pupils)
    for _entry in islice(think_out(position, models, Random(1)), MOVES):
        entry = position.entries[-1]
        move_log.append([move_log.next_move(match.pk, stored, entry, "pupil")])
        stored.append(entry)
        for name, part in asdict(position.view(0)).items():
            parts |= {(name, one): None for one in (part if isinstance(part, tuple) else [part])}
    move_log.end(match)
    fill = stencils.of_game(game.id, "en", match.kind)
    names = tuple(pupil.name for pupil in pupils)
    return match, "".join(fill[name](part, names) for name, part in parts if part is not None)


def typeset(text, kind):
    with with_kind(kind):
        return str(maths(text))


@pytest.mark.parametrize("game", OWN_GAMES.values(), ids=list(OWN_GAMES))
@pytest.mark.parametrize("deck_id", [*FIRST_DECKS.values(), WITH_FACES])
def test_it_is_played_and_shown_as_its_own_kind(
    deck_id, game, school_class, teacher, as_teacher, as_pupil
):
    deck = builtin_deck(deck_id)
    kind = deck.kind
    match, at_the_table = played(game, deck, school_class)
    seat = match.seats.get(number=0)
    tries = Evidence.objects.filter(seat__match=match)
    assert {one.deck_kind for one in tries} == {kind.id}
    assert {one.right for one in tries} == {True, False}
    assert {skill for one in tries for skill in one.skills.split()} <= SKILLS.keys()

    def page(browser, name, *route, **query):
        answer = browser.get(reverse(name, args=route), query)
        assert answer.status_code == 200, name
        return answer.json()["html"] or "" if name == "play:own_maths" else answer.text

    teaching, learning = as_teacher(teacher), as_pupil(seat.student)
    with_maths = {
        "table": at_the_table,
        "moves": page(teaching, "reports:moves", seat.pk),
        "replay": page(teaching, "reports:replay", seat.pk, move=MOVES // 2, hands="all"),
        "tries": page(teaching, "reports:pupil_moves", seat.student_id, tries=1),
    }
    others = {
        "pupil": page(teaching, "reports:pupil", seat.student_id),
        "class": page(teaching, "reports:class", school_class.pk),
        "own": page(learning, "play:own_maths", match.pk),
        "page": page(learning, "play:table", match.pk),
    }
    if lesson := match.table.lesson_id:
        with_maths["debrief"] = page(teaching, "play:discuss", lesson)
        with_maths["menu"] = page(teaching, "play:pupil_menu", lesson, seat.student_id)
    assert teaching.get(reverse("privacy:export_pupil", args=[seat.student_id])).status_code == 200
    page(teaching, "reports:pupil_export", seat.student_id, sheet="moves", format="csv")

    texts = game.answer_key(match.deal).values
    tries = page(teaching, "reports:pupil_export", seat.student_id, sheet="tries", format="csv")
    tried = seat.evidence.values_list("text", flat=True)
    assert [text for text in tried if has_face(text) and text not in tries] == []
    # A face's text holds its answer, as the 2 and the 1 in [graph 2 1].
    for html in (at_the_table, others["page"], others["own"]):
        assert [text for text in texts if has_face(text) and text in html] == []
    right = {typeset(text, kind) for text in texts}
    wrong = {typeset(text, EXPRESSIONS) for text in texts} - right
    for name, html in with_maths.items():
        assert any(one in html for one in right), name
    for name, html in (with_maths | others).items():
        # What can't be read as an expression would stand as text, outside any tag.
        text = re.sub("<math.*?</math>|<[^>]*>", "", html)
        assert [one for one in wrong if one in (html if one[0] == "<" else text)] == [], name
