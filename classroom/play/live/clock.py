"""Table time, in milliseconds. It can be stopped."""

from collections.abc import Callable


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
