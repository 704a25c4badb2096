import pytest

from tests.games.eights.position import OTHER_HAND, eights


def test_a_draw_sent_twice_draws_once():
    match = eights().move("draw", seen=0)
    with match.refuses("stale"):
        match.move("draw", seen=0)


def test_a_wrong_play_sent_twice_costs_one_penalty():
    match = eights().play("3♥", seen=0)
    with match.refuses("stale"):
        match.play("3♥", seen=0)


def test_a_play_meant_for_an_earlier_top_card_is_not_judged():
    match = eights(timer=30).time_out().play("K♦").play("J♠")
    with match.refuses("stale"):
        match.play("2♠", seen=0)


@pytest.mark.parametrize("seen", [-1, 1])
def test_a_move_from_a_position_that_never_was_is_stale(seen):
    match = eights()
    with match.refuses("stale"):
        match.move("draw", seen=seen)


@pytest.mark.parametrize(
    "between", [{"do": "call", "by": 0}, {"do": "catch", "by": 2, "target": 0}]
)
def test_a_call_or_a_catch_spoils_nobodys_turn(between):
    match = eights(hand=["2♠ 1", "3♥ 2"], others=[OTHER_HAND] * 2).play("2♠").wait(3)
    assert match.move(**between).play("J♠", seen=1).top == "J♠ 7"


def test_the_next_play_spoils_no_call():
    match = eights(hand=["2♠ 1", "3♥ 2"]).play("2♠").play("J♠")
    assert match.move("call", by=0, seen=1).view(0).controls.called


@pytest.mark.parametrize(
    "move",
    [
        {"do": "win"},
        {"do": "play"},
        {"do": "play", "card": "0"},
        {"do": "play", "card": True},
        {"do": "play", "card": 0, "suit": "stars"},
        {"do": "draw", "card": 9},
        {"do": "combine", "cards": [0, 1, 2], "op": "+", "top": 0},
        {"do": "combine", "cards": [0, 1], "op": "^", "top": 0},
        {"do": "combine", "cards": [0, 1], "op": "+", "top": 2},
    ],
)
def test_a_move_of_the_wrong_shape_is_not_read(move):
    match = eights(combinations="all")
    with match.refuses("unreadable"):
        match.move(**move)
