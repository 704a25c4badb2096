import pytest

from tests.games.eights.position import OTHER_HAND, eights


def down_to_one(*, call=False, **position):
    return eights(top="5♠ x", hand=["2♠ 1", "3♥ 2"], **position).play("2♠", call=call)


def test_a_player_who_is_caught_draws_three_and_the_turn_stays():
    match = down_to_one(others=[OTHER_HAND] * 2).wait(3).move("catch", by=2, target=0)
    assert (len(match.hand()), match.turn) == (4, 1)


def test_nobody_is_caught_in_the_first_three_seconds():
    match = down_to_one().wait(2.999)
    assert match.view(1).opponents[0].catchable_from == 3000
    with match.refuses("false-catch"):
        match.move("catch", by=1, target=0)


def test_the_call_can_be_made_with_the_play():
    match = down_to_one(call=True).wait(5)
    assert match.view(1).opponents[0].called
    with match.refuses("false-catch"):
        match.move("catch", by=1, target=0)


@pytest.mark.parametrize("seconds", [1, 20])
def test_the_call_can_be_made_after_the_play_until_caught(seconds):
    match = down_to_one().wait(seconds)
    assert match.view(0).controls.owes_call
    match.move("call", by=0).wait(5)
    with match.refuses("false-catch"):
        match.move("catch", by=1, target=0)


def test_the_catch_stays_open_through_other_turns():
    assert len(down_to_one().give_up().wait(3).move("catch", by=1, target=0).hand()) == 4


def test_the_catch_closes_when_the_hand_changes():
    match = down_to_one().play("J♠").draw().wait(3)
    with match.refuses("false-catch"):
        match.move("catch", by=1, target=0)


def test_a_player_is_caught_once():
    match = down_to_one().wait(3).move("catch", by=1, target=0)
    with match.refuses("false-catch"):
        match.move("catch", by=1, target=0)


def test_coming_down_to_one_again_needs_a_new_call():
    match = down_to_one(call=True, stock=["9♠ 2"]).play("J♠").draw().play("9♠")
    assert match.view(0).controls.owes_call


def test_a_call_made_too_early_does_not_count():
    match = eights(top="5♠ x", hand=["2♠ 1", "3♠ 2", "4♦ 1"])
    with match.refuses("no-call"):
        match.move("call")
    assert match.play("2♠", call=True).play("J♠").play("3♠").view(0).controls.owes_call


def test_a_combination_down_to_one_needs_the_call():
    match = eights("5♠ x+1", ["2♥ x", "3♦ 1", "4♦ 7"], combinations="+").combine("2♥ + 3♦")
    assert match.view(0).controls.owes_call


def test_going_from_two_cards_to_none_needs_no_call():
    match = eights("5♠ x+1", ["2♥ x", "3♦ 1"], others=[OTHER_HAND] * 2, combinations="+")
    match.combine("2♥ + 3♦").wait(5)
    with match.refuses("false-catch"):
        match.move("catch", by=1, target=0)


@pytest.mark.parametrize(("by", "target"), [(0, 0), (0, 1), (1, 2), (1, -2)])
def test_a_false_catch_does_nothing(by, target):
    match = down_to_one().wait(5)
    with match.refuses("false-catch"):
        match.move("catch", by=by, target=target)


def test_a_player_who_is_out_catches_nobody():
    match = eights(hand=["2♠ 1"], others=[["3♠ 2", "4♦ 1"], OTHER_HAND]).play("2♠").play("3♠")
    with match.wait(5).refuses("false-catch"):
        match.move("catch", by=0, target=1)


def test_a_caught_player_draws_what_there_is():
    match = down_to_one(stock=["9♣ 2"]).wait(3).move("catch", by=1, target=0)
    assert match.hand() == ["3♥ 2", "9♣ 2", "5♠ x"]


def test_no_call_is_owed_once_the_match_is_over():
    assert not down_to_one().stop().view(0).controls.owes_call
