import pytest

from tests.games.nine_alike.position import nine_alike

pytestmark = pytest.mark.parametrize("deck", [None, "linear"])


def views_of_seat_0(table, one, other):
    views = [table.view(0)]
    offer = table.offer(1, one)
    views.append(table.view(0))
    table.take(2, offer, other)
    return [*views, table.view(0)]


def test_a_view_is_the_same_whatever_the_others_hold_and_trade(deck):
    first = nine_alike("222233344", "222223333", "334444444", deck=deck)
    second = nine_alike("222233344", "444444422", "333333222", deck=deck)
    assert views_of_seat_0(first, "22", "44") == views_of_seat_0(second, "44", "33")


def test_a_card_that_comes_back_looks_just_like_any_other_of_its_rank(deck):
    def after_a_three_returns(seed, *, is_the_same_card):
        table = nine_alike(deck=deck, seed=seed)
        table.take(1, table.offer(0, "3"), "4")
        threes = table.handles(1, "33333333")
        table.take(0, table.offer_handles(1, threes[-1:] if is_the_same_card else threes[:1]), "4")
        return table.view(0)

    for seed in range(10):
        same = after_a_three_returns(seed, is_the_same_card=True)
        assert same == after_a_three_returns(seed, is_the_same_card=False)
