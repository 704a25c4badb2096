"""Table time, in milliseconds, and when it runs."""

import asyncio
import time
from collections.abc import Callable, Iterable, Set

from classroom.play.conditions import Conditions
from games.engine.match import Match

SECONDS_TO_RETURN = 10


class TableClock:
    def __init__(self, seconds: Callable[[], float]) -> None:
        self._seconds = seconds
        self.set(0, is_running=False)

    @property
    def now(self) -> int:
        run = self._seconds() - self._since if self.is_running else 0
        return self._from + round(run * 1000)

    def set(self, now: int, *, is_running: bool) -> None:
        self._from, self._since, self.is_running = now, self._seconds(), is_running


class Timekeeper(TableClock):
    """It stands still until a player comes, in a pause, and while players find their way back."""

    def __init__(self, ask_to_settle: Callable[[], None]) -> None:
        super().__init__(time.monotonic)
        self.has_had_a_player = False
        self._ask_to_settle = ask_to_settle
        self._awaited: set[int] | None = None
        self._patience: asyncio.TimerHandle | None = None

    def settle(self, position: Match, conditions: Conditions, present: Set[int]) -> None:
        if self._awaited is None and self.has_had_a_player:
            self._await(range(conditions.seats) if position.entries else ())
        if self._awaited:
            self._awaited -= {*present, *conditions.bots, *conditions.left}
        may_run = self._may_run(position, conditions)
        is_running = self.has_had_a_player and may_run and not self._awaited
        if is_running != self.is_running or self.now < position.last_at:
            self.set(max(self.now, position.last_at), is_running=is_running)

    def restart(self, at: int) -> None:
        """As at a table that has just been read from its log."""
        self.set(at, is_running=False)
        self.has_had_a_player, self._awaited = False, None

    def put_away(self) -> None:
        """Lets go of its table, which can then leave memory at once."""
        self._ask_to_settle = lambda: None

    def turn_back(self, to: int) -> None:
        self.set(to, is_running=self.is_running)

    def _may_run(self, position: Match, conditions: Conditions) -> bool:
        return not conditions.paused or bool(position.result)

    def _await(self, seats: Iterable[int]) -> None:
        self._awaited = {*(self._awaited or ()), *seats}
        if self._patience:
            self._patience.cancel()
        if self._awaited:
            self._patience = asyncio.get_running_loop().call_later(SECONDS_TO_RETURN, self._go_on)

    def _go_on(self) -> None:
        if self._awaited:
            self._awaited.clear()
            self._ask_to_settle()
