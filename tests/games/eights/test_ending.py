import pytest

from games.cards.card import Suit
from games.eights import EIGHTS
from games.engine.players import Result
from tests.games.eights.position import OTHER_HAND, eights

TWO_CARDS = ["9♦ 1", "10♦ 2"]


def test_a_classic_match_goes_on_until_all_but_one_are_out():
    match = eights(hand=["2♠ 1"], others=[OTHER_HAND, ["3♠ 2"]]).play("2♠")
    assert (match.result, match.view(0).status.place) == (None, 1)
    assert match.play("J♠").play("3♠").result == Result(places=(1, 3, 2), points=(2, 0, 1))


def test_the_turn_skips_those_who_are_out():
    match = eights(hand=["2♠ 1"], others=[OTHER_HAND] * 2).play("2♠")
    assert match.give_up().give_up().turn == 1


def test_first_out_ends_the_match_and_the_rest_place_by_fewest_cards():
    match = eights(hand=["2♠ 1"], others=[OTHER_HAND, TWO_CARDS, TWO_CARDS], ending="first-out")
    assert match.play("2♠").result == Result(places=(1, 4, 2, 2), points=(3, 0, 1, 1))


def test_after_its_minutes_a_match_goes_to_those_out_and_then_to_fewest_cards():
    match = eights(hand=["2♠ 1"], others=[OTHER_HAND, TWO_CARDS], ending=10).play("2♠")
    assert match.deadline == 600_000
    assert (match.time_out().result.places, match.view(0).ending) == ((1, 3, 2), "time")


def test_closing_time_costs_the_player_in_turn_no_card():
    assert eights(ending=1, timer=60).time_out().result == Result(places=(1, 1), points=(0, 0))


def test_a_player_can_go_out_on_an_eight_and_still_names_the_suit():
    match = eights(hand=["8♥ 1"], others=[OTHER_HAND] * 2)
    with match.refuses("name-a-suit"):
        match.play("8♥")
    view = match.play("8♥", suit="♦").view(0)
    assert (view.status.place, view.pile.named) == (1, Suit.DIAMONDS)


def test_with_nothing_to_draw_a_round_of_passes_ends_the_match():
    match = eights(hand=TWO_CARDS, others=[OTHER_HAND, TWO_CARDS], stock=[]).give_up().give_up()
    assert match.result is None
    assert match.give_up().result == Result(places=(1, 3, 1), points=(1, 0, 1))
    assert match.view(0).ending == "blocked"


def test_passes_end_nothing_while_there_are_cards_to_draw():
    assert eights().give_up().give_up().give_up().result is None


def test_a_play_breaks_a_round_of_passes():
    assert eights(stock=[]).give_up().play("J♠").give_up().result is None


def test_a_lost_turn_is_not_a_pass():
    match = eights(stock=[], penalty="lose-turn").give_up().play("Q♥").give_up()
    assert match.result is None
    assert match.give_up().view(0).ending == "blocked"


def test_a_wrong_play_before_a_pass_does_not_break_the_round():
    assert eights(stock=[]).give_up().play("Q♥").give_up().view(0).ending == "blocked"


def test_the_teacher_can_end_a_match_as_it_stands():
    match = eights(hand=TWO_CARDS, timer=30).stop()
    assert (match.result.places, match.view(0).ending, match.deadline) == ((1, 2), "teacher", None)
    with match.refuses("over"):
        match.draw()


@pytest.mark.parametrize(
    ("target", "totals", "plays_on"),
    [("one", [0, 0], False), (5, [4, 4], True), (5, [2, 5], False), (5, [7, 0], False)],
)
def test_a_table_plays_on_until_someone_has_the_target(target, totals, plays_on):
    assert EIGHTS.plays_on(eights(target=target).deal, totals) is plays_on
