import pytest

from games.engine.players import Result
from games.nine_alike import moves
from tests.games.nine_alike.position import nine_alike, refused

TWO_READY = ("222222222", "333333333", "444445555", "555554444")


def test_only_the_dealer_starts_and_only_after_the_sorting_time():
    table = nine_alike(started=False, sorting_time=20)
    with refused("not-started"):
        table.offer(1, "44")
    with refused("sorting"):
        table.do(0, moves.Start())
    table.now = 20_000
    with refused("not-dealer"):
        table.do(1, moves.Start())
    table.do(0, moves.Start())
    assert table.offer(1, "44")


def test_a_countdown_starts_for_a_dealer_who_does_not():
    table = nine_alike(started=False, sorting_time=20)
    table.expire()
    assert (table.now, table.state.phase) == (35_000, "trading")


def test_all_who_hold_nine_alike_at_stop_score_their_rank():
    table = nine_alike(*TWO_READY)
    assert table.state.totals == (0, 0, 0, 0)
    table.stop(0)
    assert table.state.totals == (2, 3, 0, 0)
    last = table.view(0).outcome.hands[-1]
    assert [(group.rank, group.count) for group in last.groups] == [("5", 5), ("4", 4)]


def test_an_ace_is_worth_fourteen():
    table = nine_alike(*([rank] * 9 for rank in [*"23456789", "10", *"JQKA"]))
    table.stop(0)
    assert table.state.totals == tuple(range(2, 15))


def test_a_swap_counts_before_stop_and_not_after():
    table = nine_alike(*TWO_READY)
    table.take(2, table.offer(3, "4444"), "5555")
    late = table.offer(3, "5")
    table.stop(0, seen=1)
    with refused("stopped"):
        table.take(2, late, "4")
    assert table.state.totals == (2, 3, 4, 5)


def test_a_false_stop_is_recorded_and_the_round_goes_on():
    table = nine_alike(*TWO_READY)
    table.stop(2)
    assert table.state.phase == "trading"
    assert table.match.record()["rounds"][0]["moves"][0]["tried"] == "stop"


def test_a_stop_made_false_by_a_swap_that_its_caller_had_not_seen_costs_nothing():
    table = nine_alike(*TWO_READY)
    offer = table.offer(0, "2")
    seen = len(table.match.entries)
    table.take(2, offer, "5")
    with refused("stale"):
        table.stop(0, seen)


def test_the_next_round_has_the_next_dealer_and_takes_no_move_from_the_last():
    table = nine_alike(*TWO_READY, target=4)
    table.stop(0)
    seen = len(table.match.entries)
    table.expire()
    table.do(1, moves.Start())
    assert (table.state.round, table.state.totals) == (2, (2, 3, 0, 0))
    with refused("stale"):
        table.stop(0, seen)


def test_of_several_at_the_target_the_highest_total_wins():
    table = nine_alike(*TWO_READY, target=2)
    table.stop(0)
    table.expire()
    assert table.match.result == Result(places=(2, 1, 3, 3), points=(2, 3, 0, 0))


def test_the_timer_ends_a_round_as_by_stop():
    table = nine_alike(*TWO_READY, timer=30)
    table.expire()
    assert (table.now, table.state.totals) == (30_000, (2, 3, 0, 0))


def test_five_rounds_without_points_end_the_match():
    table = nine_alike(timer=10)
    while not table.match.result:
        table.expire()
    assert (table.state.round, table.view(0).ending) == (5, "blank")


def test_a_round_that_the_teacher_stops_is_scored():
    table = nine_alike(*TWO_READY)
    table.match.append(table.match.end(0, table.chance))
    assert table.match.result.points == (2, 3, 0, 0)


@pytest.mark.parametrize("deck", [None, "linear"])
def test_more_time_gives_a_higher_target(deck):
    times = ("5-minutes", "10-minutes", "20-minutes")
    short, usual, long = (nine_alike(deck=deck, target=t).view(0).rules.target for t in times)
    assert short < usual < long
