"""Collecting garbage stops every table, so it is done in short steps, and in full when none plays.

Python's own schedule counts objects gained. Moves replace as many as they make, so it would wait
until every position was new, and then look at them all at once.

What outlives the short steps must therefore leave no cycles: sockets, visits and tables undo their
own when they close.
"""

import gc
from time import monotonic

from classroom.right_of_way import Road

SECONDS_BETWEEN_STEPS = 0.1
# A page is all cycles, so the young wait for one to finish before they count as old.
SECONDS_YOUNG_AT_MOST = 0.5
SECONDS_OF_QUIET = 20
# Connections that have closed since the last full look: after a quiet time, and at any time.
WORTH_A_FULL_LOOK, DUE_FOR_A_FULL_LOOK = 500, 10_000


class Collector:
    def __init__(self, road: Road) -> None:
        """What has been imported by now is never looked at again."""
        gc.collect()
        gc.freeze()
        self.connections_closed = 0
        self._road = road
        self._last_aged = monotonic()

    def step(self) -> None:
        now = monotonic()
        is_quiet = now > self._road.last_move + SECONDS_OF_QUIET
        if self._road.is_in_demand and now < self._last_aged + SECONDS_YOUNG_AT_MOST:
            gc.collect(0)
            return
        self._last_aged = now
        if self.connections_closed >= (WORTH_A_FULL_LOOK if is_quiet else DUE_FOR_A_FULL_LOOK):
            self.connections_closed = 0
            gc.collect()
        else:
            gc.collect(1)
