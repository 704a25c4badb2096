"""What a play shows of a pupil's algebra, and what they are told when it is wrong."""

import pytest
from msgspec.structs import replace

from games.eights.events import Attempt, Missed
from games.engine.log import Entry
from games.engine.match import Match
from games.learning.evidence import Kind
from tests.games.eights.position import eights


def shown(match):
    return [(found.text, found.kind, found.right) for _, _, found in match.evidence()]


def diagnosis(match):
    (only,) = next(step.diagnoses for step in match.history(0) if step.diagnoses)
    return only


def test_following_suit_playing_an_eight_drawing_and_timing_out_show_nothing():
    hand = ["4♠ 2(x+1)", "8♥ x+x", "3♦ 1"]
    assert shown(eights(top="5♠ x+x+2", hand=hand).play("4♠")) == []
    assert shown(eights(top="5♠ 3x-x", hand=hand).play("8♥", suit="♣")) == []
    assert shown(eights(hand=hand, timer=60).draw().time_out()) == []


def test_turning_the_suit_shows_both_cards_and_the_time_taken():
    match = eights(top="5♠ x+x+2", hand=["4♥ 2(x+1)", "3♦ 1"]).wait(7).play("4♥")
    assert shown(match) == [("2(x+1)", Kind.MATCHED, True), ("x+x+2", Kind.MATCHED, True)]
    assert {found.took for *_, found in match.evidence()} == {7000}


def test_shown_work_counts_even_where_the_card_follows_suit():
    for way, kind in (("type", Kind.TYPED), ("choose", Kind.CHOSEN)):
        match = eights(hand=["4♠ 2(x+1)", "3♦ 1"], show_work=way).play("4♠", answer="2x+2")
        assert shown(match) == [("2(x+1)", kind, True)]


def test_a_named_mistake_counts_against_its_own_skill_alone():
    match = eights(hand=["4♠ 3x-(x-2)", "3♦ 1"], show_work="type").play("4♠", answer="2x-2")
    ((_, _, found),) = match.evidence()
    assert (found.right, found.skills) == (False, ("minus-bracket",))
    assert diagnosis(match).mistake == "minus-bracket"
    assert match.view(1).answered is None


def test_an_answer_that_no_mistake_explains_gets_a_number_to_check_with():
    match = eights(hand=["4♠ 2(x+1)", "3♦ 1"], show_work="type").play("4♠", answer="17x-40")
    check = diagnosis(match).check
    ((letter, number),) = check.letters
    assert (diagnosis(match).mistake, letter) == (None, "x")
    assert (int(check.value), int(check.other)) == (2 * int(number) + 2, 17 * int(number) - 40)


def test_a_card_that_does_not_match_is_explained_by_a_mistake_on_either_card():
    own = eights(top="5♠ x^2", hand=["4♥ x+x", "3♦ 1"]).play("4♥")
    top = eights(top="5♠ x+x", hand=["4♥ x^2", "3♦ 1"]).play("4♥")
    for match in (own, top):
        assert (diagnosis(match).text, diagnosis(match).mistake) == ("x+x", "sum-as-power")


def test_a_wrong_combination_is_explained_too():
    match = eights(top="5♠ 3x", hand=["4♥ 2x", "3♦ 1", "2♦ 7"], combinations="+").combine("4♥ + 3♦")
    assert (diagnosis(match).text, diagnosis(match).mistake) == ("2x+1", "unlike-terms")


def test_a_replay_knows_all_that_could_have_been_played():
    hand = ["2♠ 7", "8♥ 0", "4♥ x+x", "3♦ x+1", "6♦ 2", "7♦ x"]
    match = eights(top="5♠ 2x", hand=hand, combinations="all")
    chances = match.game.chances(match.state, 0)
    assert [held.reason for held in chances.hand] == ["suit", "eight", "equivalence", *[None] * 3]
    made = {f"{left.text} {op} {right.text}" for left, op, right in chances.combinations}
    assert made == {"0 + x+x", "x+x - 0", "2 * x"}
    assert not any(held.reason for held in match.game.chances(match.state, 1).hand)


def test_a_card_whose_answer_has_just_been_shown_proves_nothing():
    match = eights(hand=["4♠ 2(x+1)", "3♦ 1"], show_work="type").play("4♠", answer="2x+1")
    assert shown(match.play("4♠", answer="2x+2")) == [("2(x+1)", Kind.TYPED, False)]


def tries(match):
    """Each try's verdict, card and mistake, and the cards that it has steps for."""
    return [
        (one.right, one.text, one.diagnosis and one.diagnosis.mistake, [c.text for c in one.shown])
        for *_, one in match.evidence()
    ]


def without_diagnoses(match):
    def bare(event):
        return replace(event, diagnoses=()) if hasattr(event, "diagnoses") else event

    entries = [replace(entry, events=tuple(map(bare, entry.events))) for entry in match.entries]
    return Match(match.game, match.deal, entries)


def stored_with_its_play(match, cards, answers, fault, op=None, **details):
    """As logs hold a wrong play whose answers were not events of their own."""
    attempt = Attempt(tuple(map(match.handle, cards)), tuple(answers), op)
    match.append(Entry(0, 0, (Missed(0, attempt, fault, **details),)))
    return match


@pytest.mark.parametrize(("top", "wrong"), [("3x", 0), ("x+2x", 1)])
def test_a_worked_card_that_does_not_follow_counts_only_against_an_unworked_top(top, wrong):
    match = eights(f"5♠ {top}", ["4♥ 2(4+x)-6", "3♦ 1"], show_work="type", spare=["x+x"])
    for _ in range(3):
        match.play("4♥", answer="2x+2")
    assert [one[0] for one in tries(match)] == [True] + [False] * wrong


@pytest.mark.parametrize(
    ("top", "own", "answer", "expected", "skills"),
    [
        ("3x", "2x", "", ("2x", None, []), ()),
        ("3x", "x+x", "", ("x+x", None, ["x+x"]), ("like-terms",)),
        ("x+2x", "7", "", ("x+2x", None, ["x+2x"]), ("like-terms",)),
        ("x+2x", "2(x+1)", "2x+2", ("2(x+1)", None, ["2(x+1)", "x+2x"]), ("like-terms",)),
        ("x+x", "x*x", "x^2", ("x+x", "sum-as-power", ["x*x", "x+x"]), ("like-terms",)),
        # Taking x+x for x^2 would explain the play, but the pupil wrote 2x.
        ("x^2", "x+x", "2x", ("x+x", None, ["x+x"]), ("like-terms",)),
    ],
)
def test_a_card_that_does_not_follow_is_one_wrong_try(top, own, answer, expected, skills):
    match = eights(f"5♠ {top}", [f"4♥ {own}", "3♦ 1"], show_work="type" if answer else "off")
    match.play("4♥", answer=answer)
    assert tries(match)[bool(answer) :] == [(False, *expected)]
    assert match.history(0)[bool(answer)].tries[0].skills == skills
    assert tries(without_diagnoses(match))[-1][:3] == (False, own, None)


@pytest.mark.parametrize(
    ("play", "answers", "expected"),
    [
        ("4♥ + 3♦", ["2x", "0"], [("x+x+(x-x)", None, ["x+x", "x-x"])]),
        ("4♥ / 3♦", ["2x", "0"], [("x-x", None, ["x+x", "x-x"])]),
        ("4♥ / 2♦", ["2x", ""], [("0", None, ["x+x"])]),
        ("4♥ + 3♦", ["2x", "7"], [("x-x", None, [])]),
        ("4♥ + 3♦", ["x^2", "7"], [("x+x", None, []), ("x-x", None, [])]),
    ],
)
def test_a_wrong_combination_that_is_stored_with_its_answers_credits_none(play, answers, expected):
    hand = ["4♥ x+x", "3♦ x-x", "2♦ 0"]
    match = eights("5♠ 7", hand, combinations="all", show_work="type")
    left, op, right = play.split()
    wrong = tuple(index for index, answer in enumerate(answers) if answer in ("7", "x^2"))
    fault = "answer" if wrong else "zero" if op == "/" else "combination"
    stored_with_its_play(match, (left, right), answers, fault, op, wrong_answers=wrong)
    assert tries(match) == [(False, *one) for one in expected]


def test_neither_card_that_a_wrong_match_worked_out_proves_anything_afterwards():
    match = eights(top="5♠ x+2x", hand=["4♥ 2(x+1)", "3♦ 4x-x", "2♦ 1"], show_work="type")
    match.play("4♥", answer="2x+2").play("3♦", answer="3x")
    assert shown(match)[1:] == [("2(x+1)", Kind.MATCHED, False), ("4x-x", Kind.TYPED, True)]


def test_a_match_that_was_stored_after_a_wrong_answer_can_be_finished():
    match = eights(hand=["4♠ 2(x+1)", "3♠ x+x"], show_work="choose")
    stored_with_its_play(match, ["4♠"], ["7"], "answer", wrong_answers=(0,))
    assert match.fault() == "answer"
    assert match.solve("2(x+1)", "2x+2").play("4♠").turn == 1
    assert match.play("J♠").play("3♠", answer="2x").result.places == (1, 2)
