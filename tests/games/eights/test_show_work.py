import pytest

from tests.games.eights.position import eights

either_way = pytest.mark.parametrize("way", ["choose", "type"])


def to_simplify(way, **variants):
    return eights(top="5♠ x", hand=["2♠ 2(x+1)", "3♠ 2x", "4♥ x+x"], show_work=way, **variants)


@either_way
def test_a_card_is_played_with_its_simplest_form(way):
    assert to_simplify(way).play("2♠", answer="2x+2").top == "2♠ 2(x+1)"


@either_way
def test_a_card_in_simplest_form_needs_no_work(way):
    match = to_simplify(way)
    assert [bool(held.task) for held in match.view(0).hand] == [True, False, True]
    assert match.play("3♠").top == "3♠ 2x"


@either_way
@pytest.mark.parametrize("penalty", ["draw", "lose-turn"])
def test_a_wrong_answer_costs_neither_a_card_nor_the_turn(way, penalty):
    match = to_simplify(way, penalty=penalty).play("2♠", answer="7")
    assert (match.top, match.turn, len(match.hand())) == ("5♠ x", 0, 3)
    assert match.view(0).answered.stage == "hinted"


@either_way
def test_a_right_answer_does_not_make_a_card_fit(way):
    assert to_simplify(way).play("4♥", answer="2x").fault() == "no-match"


@either_way
def test_a_missing_answer_costs_nothing(way):
    match = to_simplify(way)
    with match.refuses("work-first"):
        match.play("2♠", answer=" ")


@either_way
def test_an_eight_needs_its_work_too(way):
    match = eights(hand=["8♥ x+x"], show_work=way)
    with match.refuses("work-first"):
        match.play("8♥", suit="♦")


@either_way
def test_a_combination_needs_the_work_of_both_cards(way):
    match = eights("5♠ 3x", ["2♥ x+x", "3♦ 2x-x"], show_work=way, combinations="+", penalty="none")
    match.combine("2♥ + 3♦", answers=["2x", "7"])
    assert [(held.simplest, bool(held.task)) for held in match.view(0).hand] == [
        ("2x", False),
        (None, True),
    ]
    assert match.combine("2♥ + 3♦", answers=["", "x"]).hand() == []


def test_a_chosen_answer_must_be_one_of_the_four():
    match = to_simplify("choose")
    with match.refuses("answer"):
        match.play("2♠", answer="2+2x")


def test_a_pupil_who_types_is_given_no_choices():
    assert [task.choices for task in to_simplify("type").view(0).tasks] == [(), ()]


@pytest.mark.parametrize("answer", ["2+2x", " 2x + 2 ", "2*x+2"])
def test_a_typed_answer_may_be_written_in_any_order(answer):
    assert to_simplify("type").play("2♠", answer=answer).top == "2♠ 2(x+1)"


@pytest.mark.parametrize(
    "answer", ["2x+", "(2x", "1/0", "<b>", "\0", "\ud800", "x+" * 5000], ids=range(7)
)
def test_a_typed_answer_that_cannot_be_read_costs_nothing(answer):
    match = to_simplify("type")
    with match.refuses("answer"):
        match.play("2♠", answer=answer)


@pytest.mark.parametrize("answer", ["2(x+1)", "x+x+2", "2x+1+1"])
def test_a_typed_answer_that_is_half_done_costs_nothing(answer):
    match = to_simplify("type")
    with match.refuses("unsimplified"):
        match.play("2♠", answer=answer)


def test_work_that_was_not_asked_for_is_neither_judged_nor_stored():
    match = to_simplify("off").play("2♠", answer="rude word")
    assert match.top == "2♠ 2(x+1)"
    assert "rude" not in repr(match.entries)


@pytest.mark.parametrize(
    ("card", "answer", "is_slow"),
    [(0, "2x+2", False), (0, "2+2x", True), (0, " 2x + 2", False), (0, "7", True), (1, "", True)],
)
def test_a_right_play_is_a_look_up_and_others_may_take_algebra(card, answer, is_slow):
    match = eights(top="5♠ x", hand=["4♠ 2(x+1)", "3♥ 7"], show_work="type")
    move = match.read_move({"do": "play", "card": card, "answer": answer})
    assert match.game.is_slow(match.state, 0, move) is is_slow
