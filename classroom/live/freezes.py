"""Notices that this process has stood still: stopped, swapped out, or on a laptop that slept."""

import time
from collections.abc import Callable

SECONDS_OF_A_FREEZE = 3

listeners: set[Callable[[], None]] = set()
_checked: tuple[float, float] | None = None


async def watch() -> None:
    """A periodic task. A long gap between two checks is a freeze."""
    global _checked
    _checked = _checked or _clocks()
    check()


def check() -> None:
    """Call it before reading a table's time: on waking, overdue work may run before `watch`."""
    global _checked
    if _checked is None:
        return
    before, _checked = _checked, _clocks()
    if max(_checked[0] - before[0], _checked[1] - before[1]) > SECONDS_OF_A_FREEZE:
        for listener in listeners:
            listener()


def _clocks() -> tuple[float, float]:
    """On some systems only the wall clock runs during sleep."""
    return time.monotonic(), time.time()
