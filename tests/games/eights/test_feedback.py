"""What a pupil is told of a wrong play, and for how long."""

import pytest

from tests.games.eights.position import eights


@pytest.mark.parametrize(
    ("penalty", "stock", "card", "turn"),
    [
        ("none", ["9♣ 7"], None, 0),
        ("draw", ["9♣ 7"], "9♣ 7", 0),
        ("lose-turn", ["9♣ 7"], "9♣ 7", 1),
        ("draw", [], None, 0),
    ],
)
def test_feedback_has_the_penalty_that_was_given(penalty, stock, card, turn):
    match = eights(penalty=penalty, stock=stock).play("3♥")
    feedback = match.view(0).feedback
    assert (feedback.penalty_card and str(feedback.penalty_card)) == card
    assert (feedback.penalty, match.turn) == (penalty, turn)


def test_cards_for_being_caught_are_not_called_the_penalty_of_a_wrong_play():
    match = eights(hand=["2♠ 1", "3♥ 2"], penalty="none").play("2♠").play("J♠").play("3♥")
    match.wait(3).move("catch", by=1, target=0)
    assert match.view(0).feedback.penalty_card is None


def test_dismissing_closes_the_feedback_and_spoils_no_move():
    match = eights().play("3♥").move("dismiss")
    assert match.view(0).feedback is None
    with match.refuses("no-feedback"):
        match.move("dismiss")
    assert match.play("2♠", seen=1).top == "2♠ 1"


def test_a_late_dismissal_does_not_close_newer_feedback():
    match = eights().play("3♥").play("4♦")
    with match.refuses("stale"):
        match.move("dismiss", seen=1)
