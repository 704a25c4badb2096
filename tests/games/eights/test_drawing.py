import pytest

from tests.games.eights.position import eights


@pytest.mark.parametrize("draws", [1, 2, 3])
def test_a_player_who_could_play_may_draw_and_play_after_any_draw(draws):
    match = eights(top="5♠ x", hand=["2♠ 1"]).draw(draws)
    assert (len(match.hand()), match.turn) == (1 + draws, 0)
    assert match.play("2♠").top == "2♠ 1"


def test_the_drawn_card_can_be_played():
    assert eights(top="5♠ x", stock=["9♠ 2"]).draw().play("9♠").top == "9♠ 2"


def test_there_is_no_fourth_draw():
    match = eights().draw(3)
    with match.refuses("no-draw"):
        match.draw()


@pytest.mark.parametrize("draws", [0, 1, 2])
def test_there_is_no_pass_before_three_draws(draws):
    match = eights().draw(draws)
    with match.refuses("no-pass"):
        match.move("pass")


def test_after_three_draws_the_player_passes_and_the_next_has_three():
    match = eights().draw(3).move("pass")
    assert (match.turn, match.view(1).controls.draws_left) == (1, 3)


def test_a_penalty_card_is_not_one_of_the_three_draws():
    match = eights(top="5♠ x", hand=["3♥ 2"]).play("3♥").draw(2)
    with match.refuses("no-pass"):
        match.move("pass")


def test_a_player_may_pass_when_there_is_nothing_left_to_draw():
    match = eights(stock=["2♣ 1"]).draw()
    with match.refuses("no-draw"):
        match.draw()
    assert match.move("pass").turn == 1


def test_the_pile_except_its_top_card_becomes_the_new_stock():
    match = eights(top="5♠ x", hand=["2♠ 1", "3♥ 2"], stock=[]).play("2♠").play("J♠").draw(2)
    assert sorted(match.hand()) == ["2♠ 1", "3♥ 2", "5♠ x"]
    assert (match.top, match.view(0).controls.may_draw) == ("J♠ 7", False)


def test_a_named_suit_outlasts_a_new_stock():
    match = eights(top="8♠ x", named="♥", hand=["3♥ 2"], stock=[]).draw()
    assert match.play("3♥").top == "3♥ 2"
