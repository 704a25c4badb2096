"""A server that has stood still wakes as after a crash."""

import time

import pytest

from classroom.live import freezes
from tests.live.test_control import tap
from tests.live.test_many_processes import DRAW, frozen, now_at, stands_still, store, until
from tests.tables import redeal, seat_a_class

TURN_MS = freezes.SECONDS_OF_A_FREEZE * 1000


def test_no_time_has_passed_and_the_clock_waits_for_the_players(server, sit):
    match, pupils = seat_a_class(2, preset="classic")
    redeal(match, dealer=1, turn_ms=(TURN_MS, TURN_MS))
    tap(server, "tables/end-later", minutes=5)
    store(match, 0, DRAW, "drawn")
    first, second = (sit(match, pupil) for pupil in pupils)
    until(lambda: not stands_still(first))
    with frozen(server.process):
        time.sleep(freezes.SECONDS_OF_A_FREEZE + 0.2)

    assert now_at(first) == match.moves.get().table_ms == 0
    assert stands_still(first)
    until(lambda: not stands_still(second))
    first.catch_up(2)
    assert match.moves.last().seat is None
    before, after = (one["conditions"]["ends"] for one in first.received if "conditions" in one)
    assert after < before - freezes.SECONDS_OF_A_FREEZE * 1000


@pytest.mark.parametrize(
    ("monotonic", "wall", "is_a_freeze"),
    [(60, 60, True), (0, 60, True), (60, 0, True), (1, 1, False), (1, -3600, False)],
)
def test_either_clock_shows_a_freeze_once(monkeypatch, monotonic, wall, is_a_freeze):
    noticed = []
    monkeypatch.setattr(freezes, "listeners", {lambda: noticed.append(True)})
    monkeypatch.setattr(freezes, "_checked", (time.monotonic() - monotonic, time.time() - wall))
    freezes.check()
    freezes.check()
    assert len(noticed) == is_a_freeze
