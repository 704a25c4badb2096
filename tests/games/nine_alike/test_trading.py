import pytest

from games.nine_alike import moves
from tests.games.nine_alike.position import nine_alike, refused


def test_the_table_sees_who_offers_and_how_many():
    table = nine_alike()
    table.offer(1, "44")
    assert [(other.key, other.count) for other in table.view(0).others] == [(1, 2), (2, 0)]


def test_new_cards_take_the_places_of_those_given_and_are_marked():
    table = nine_alike("223322222", "443333333", "444444422")
    table.take(0, table.offer(1, "44"), "33")
    assert (table.hand(0), table.hand(1)) == ("224422222", "333333333")
    assert table.view(0).own.fresh == table.handles(0, "44")


def test_the_second_to_take_an_offer_is_told_and_keeps_the_cards():
    table = nine_alike()
    offer = table.offer(1, "44")
    seen = len(table.match.entries)
    table.take(0, offer, "33", seen)
    with refused("gone"):
        table.take(2, offer, "22", seen)


def test_an_offer_that_is_changed_or_withdrawn_cannot_be_taken():
    table = nine_alike()
    first, second = table.offer(1, "44"), table.offer(1, "33")
    table.do(1, moves.Withdraw())
    for offer in (first, second):
        with refused("gone"):
            table.take(0, offer, "33")
    with refused("no-offer"):
        table.do(1, moves.Withdraw())


@pytest.mark.parametrize(("gives", "still_offered"), [("3", 0), ("2", 2)])
def test_a_takers_own_offer_falls_only_with_its_cards(gives, still_offered):
    table = nine_alike()
    table.offer(0, "33")
    table.take(0, table.offer(1, "4"), gives)
    assert len(table.view(0).own.offered) == still_offered


def test_others_trades_spoil_no_move():
    table = nine_alike()
    offer = table.offer(1, "44")
    seen = len(table.match.entries)
    table.take(1, table.offer(2, "2"), "3")
    table.take(0, offer, "33", seen)
    assert table.hand(0) == "222222244"


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (moves.Offer(()), "no-cards"),
        (moves.Offer((0, 0)), "not-your-card"),
        (moves.Offer((9,)), "not-your-card"),
        (moves.Offer((0, 1, 2, 3)), "too-many"),
        (moves.Take(1, (0,)), "count"),
        (moves.Take(1, (0, 1, 2)), "count"),
        (moves.Take(2, (0, 1)), "own-offer"),
    ],
)
def test_a_trade_against_the_rules_is_refused(move, code):
    table = nine_alike(max_swap=3)
    table.offer(1, "44")
    table.offer(0, "33")
    with refused(code):
        table.do(0, move)


def test_mixed_cards_are_neither_offered_nor_swapped():
    table = nine_alike()
    assert table.offer(0, "23") is None
    table.take(0, table.offer(1, "44"), "23")
    assert table.hand(0) == "222222233"
    assert table.view(0).others[0].count == 2
    assert [step.right for step in table.history(0)] == [False, False]


def test_a_penalty_takes_down_the_offer_and_holds_trading_for_its_time():
    table = nine_alike("222222222", "333333344", "444444433", penalty=5)
    table.offer(1, "44")
    table.stop(1)
    assert table.view(1).own.offered == ()
    table.now = 4999
    with refused("paused"):
        table.offer(1, "44")
    table.now = 5000
    table.offer(1, "34")
    table.now = 10_000
    table.take(2, table.offer(1, "44"), "33")
    table.stop(1)
    assert table.state.totals == (2, 3, 4)
