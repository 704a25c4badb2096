from games.cards.card import Suit
from tests.games.eights.position import eights


def kinds(match, seat=0):
    return [step.detail.kind for step in match.history(seat)]


def test_a_step_has_the_top_card_what_was_tried_the_verdict_and_the_time_taken():
    match = eights(top="5♠ x+x", hand=["3♥ x+1", "4♦ 3x-x", "9♦ 1"], penalty="none")
    match.wait(4).play("3♥").wait(7).play("4♦")
    assert [
        (str(step.detail.top.card), str(step.detail.tried[0].card), step.right, step.took)
        for step in match.history(0)
    ] == [("5♠ x+x", "3♥ x+1", False, 4000), ("5♠ x+x", "4♦ 3x-x", True, 7000)]


def test_the_time_taken_counts_from_the_start_of_ones_own_turn():
    (step,) = eights().wait(20).play("2♠").wait(3).play("J♠").history(1)
    assert (step.at, step.took) == (23_000, 3000)


def test_the_time_taken_is_unknown_for_a_move_that_wakes_the_table():
    match = eights(timer=30).time_out().time_out().wait(500).play("2♠")
    assert match.history(0)[-1].took is None


def test_a_right_play_says_why_it_was_right():
    hand = ["2♠ 1", "3♥ 7", "8♦ 2", "9♦ x"]
    match = eights("5♠ x", hand).play("2♠").play("J♠").play("3♥").play("Q♥")
    match.play("8♦", suit="♦").play("K♦")
    assert kinds(match) == ["suit", "equivalence", "eight"]
    assert match.history(1)[-1].detail.asked == Suit.DIAMONDS


def test_a_combination_keeps_its_order_and_operation():
    match = eights("5♠ x", ["2♥ 2x", "3♦ 3x"], combinations="-").combine("3♦ - 2♥", top=1)
    detail = match.history(0)[0].detail
    assert (detail.kind, detail.op) == ("combination", "-")
    assert [tried.simplest for tried in detail.tried] == ["3x", "2x"]


def test_draws_passes_and_penalties_are_neither_right_nor_wrong():
    match = eights().play("3♥").give_up()
    assert kinds(match) == ["wrong", "penalty", "drew", "drew", "drew", "passed"]
    assert [step.right for step in match.history(0)] == [False, *[None] * 5]
    assert kinds(match, 1) == []


def test_a_time_out_is_told_from_a_pass():
    assert kinds(eights(timer=30).time_out()) == ["penalty", "late"]


def test_a_catch_is_in_both_histories():
    match = eights(hand=["2♠ 1", "3♥ 2"]).play("2♠").wait(3).move("catch", by=1, target=0)
    assert kinds(match) == ["suit", "was-caught", "penalty", "penalty", "penalty"]
    assert kinds(match, 1) == ["caught"]


def test_feedback_shows_both_simplest_forms_and_the_suit_asked_for():
    match = eights(top="8♠ x+x", named="♥", hand=["4♦ 2(x+1)"], show_work="type").move("pass")
    feedback = match.play("4♦", answer="2x+2").view(0).feedback
    assert [tried.simplest for tried in feedback.tried] == ["2x+2"]
    assert (feedback.top.simplest, feedback.suit) == ("2x", Suit.HEARTS)


def test_the_others_learn_only_that_a_play_was_wrong():
    one, other = eights().play("3♥").view(1), eights().play("4♦").view(1)
    assert (one.feedback, one.news.kind) == (None, "missed")
    assert one == other


def test_feedback_keeps_its_own_top_card_and_stays_until_a_right_play():
    match = eights(top="5♠ x", penalty="lose-turn").play("3♥").play("J♠")
    assert str(match.view(0).feedback.top.card) == "5♠ x"
    assert match.play("2♠").view(0).feedback is None
