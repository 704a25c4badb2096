"""Table time, in milliseconds, and when it runs."""

import asyncio
import time
from collections.abc import Callable, Iterable, Set

from classroom.play.conditions import Conditions
from games.engine.match import Match

SECONDS_TO_RETURN = 10


class TableClock:
    """It stands still until a player comes, in a pause, and while players reconnect."""

    def __init__(self, request_update: Callable[[], None]) -> None:
        self.has_had_a_player = False
        self._request_update = request_update
        self._awaited: set[int] | None = None
        self._timeout: asyncio.TimerHandle | None = None
        self.set(0, is_running=False)

    @property
    def now(self) -> int:
        run = time.monotonic() - self._since if self.is_running else 0
        return self._from + round(run * 1000)

    def set(self, now: int, *, is_running: bool) -> None:
        self._from, self._since, self.is_running = now, time.monotonic(), is_running

    def update(self, position: Match, conditions: Conditions, present: Set[int]) -> None:
        """Starts or stops."""
        if self._awaited is None and self.has_had_a_player:
            self._wait_for(range(conditions.seats) if position.entries else ())
        if self._awaited:
            self._awaited -= {*present, *conditions.bots, *conditions.left}
        is_paused = conditions.paused and not position.result
        is_running = self.has_had_a_player and not is_paused and not self._awaited
        if is_running != self.is_running or self.now < position.last_at:
            self.set(max(self.now, position.last_at), is_running=is_running)

    def restart(self, at: int) -> None:
        """As at a table that has just been read from its log."""
        self.set(at, is_running=False)
        self.has_had_a_player, self._awaited = False, None

    def turn_back(self, to: int) -> None:
        self.set(to, is_running=self.is_running)

    def close(self) -> None:
        """Breaks the reference cycle with its table, which can then leave memory at once."""
        self._request_update = lambda: None

    def _wait_for(self, seats: Iterable[int]) -> None:
        self._awaited = {*(self._awaited or ()), *seats}
        if self._timeout:
            self._timeout.cancel()
        if self._awaited:
            self._timeout = asyncio.get_running_loop().call_later(SECONDS_TO_RETURN, self._give_up)

    def _give_up(self) -> None:
        if self._awaited:
            self._awaited.clear()
            self._request_update()
