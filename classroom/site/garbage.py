"""Collecting garbage stops every table, so it is done in short steps, and in full only at need.

Python's own schedule counts objects gained. Moves replace as many as they make, so it would wait
until every position was new, and then look at them all at once.
"""

import gc
import time

SECONDS_BETWEEN_STEPS = 0.05
# What grows old and then becomes garbage in cycles is requests, sockets and their tables.
CONNECTIONS_BEFORE_A_FULL_LOOK = 500
SECONDS_BETWEEN_FULL_LOOKS = 60
# Python's schedule is left for a page that makes very much between two steps.
OBJECTS_AT_MOST = 50_000


class Collector:
    def __init__(self) -> None:
        """What has been imported by now is never looked at again."""
        gc.collect()
        gc.freeze()
        gc.set_threshold(OBJECTS_AT_MOST)
        self.connections_closed = 0
        self._last_full_look = time.monotonic()

    def step(self) -> None:
        is_due = time.monotonic() > self._last_full_look + SECONDS_BETWEEN_FULL_LOOKS
        if is_due and self.connections_closed >= CONNECTIONS_BEFORE_A_FULL_LOOK:
            self.connections_closed, self._last_full_look = 0, time.monotonic()
            gc.collect()
        else:
            gc.collect(1)
