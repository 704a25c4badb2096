from random import Random

from games.eights import EIGHTS
from games.engine.players import Player
from tests.fixed_decks import fixed_deck
from tests.games.eights.position import OTHER_HAND, Position, eights


def asleep(**variants):
    return eights(timer=30, **variants).time_out().time_out()


def test_without_a_timer_there_is_no_deadline():
    assert eights().play("2♠").deadline is None


def test_each_turn_gets_the_whole_time():
    match = eights(timer=30)
    assert match.deadline == 30_000
    assert match.wait(12).play("2♠").deadline == 42_000


def test_neither_a_draw_nor_a_wrong_play_buys_time():
    assert eights(timer=30).wait(10).draw().wait(10).play("3♥").deadline == 30_000


def test_when_time_runs_out_the_player_draws_one_and_passes():
    match = eights(hand=["2♠ 1"], stock=["6♣ 2", "7♣ 1"], timer=30).time_out()
    assert (match.hand(), match.turn, match.deadline) == (["2♠ 1", "6♣ 2"], 1, 60_000)


def test_a_player_who_has_drawn_in_this_turn_only_passes():
    match = eights(hand=["2♠ 1"], timer=30).draw().time_out()
    assert (len(match.hand()), match.turn) == (2, 1)


def test_with_nothing_to_draw_a_time_out_is_only_a_pass():
    match = eights(hand=["2♠ 1"], stock=[], timer=30).time_out()
    assert (match.hand(), match.turn) == (["2♠ 1"], 1)


def test_after_a_whole_round_of_time_outs_the_table_sleeps():
    match = eights(others=[OTHER_HAND] * 2, timer=30).time_out().time_out()
    assert not match.view(0).status.asleep
    assert (match.time_out().view(0).status.asleep, match.deadline, match.turn) == (True, None, 0)


def test_a_move_breaks_a_round_of_time_outs():
    assert not eights(timer=30).time_out().play("J♠").time_out().view(0).status.asleep


def test_those_who_are_out_are_not_part_of_the_round():
    match = eights(hand=["2♠ 1"], others=[OTHER_HAND] * 2, timer=30).play("2♠")
    assert match.time_out().time_out().view(0).status.asleep


def test_anyone_can_wake_the_table_and_a_new_round_begins():
    match = asleep().wait(100).move("wake", by=1)
    assert (match.turn, match.deadline) == (0, match.now + 30_000)
    assert not match.time_out().view(0).status.asleep


def test_a_move_wakes_the_table():
    match = asleep().wait(100).draw()
    assert (match.view(0).status.asleep, match.deadline) == (False, match.now + 30_000)


def test_waking_a_table_that_is_awake_buys_no_time():
    match = eights(timer=30).wait(20)
    with match.refuses("awake"):
        match.move("wake")


def test_a_sleeping_table_still_closes_on_time():
    assert asleep(ending=5).time_out().view(0).ending == "time"


def test_a_pupil_can_have_more_time_or_no_limit():
    players = [Player(), Player(time_percent=150), Player(time_percent=None)]
    deal = EIGHTS.deal(EIGHTS.choose({"timer": "20"}), fixed_deck("linear"), players, Random(1))
    match, allowed = Position(EIGHTS, deal), {}
    for _ in players:
        allowed[match.turn] = match.deadline and match.deadline - match.now
        match.wait(1).give_up()
    assert allowed == {0: 20_000, 1: 30_000, 2: None}
