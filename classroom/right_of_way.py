"""The live tables go first. Other threads work one at a time, in the gaps between moves.

All threads share the interpreter, which has no priorities. A move lets go of it some twenty times,
and would each time wait for every thread that computes.
"""

import asyncio
import threading
from contextvars import ContextVar
from time import monotonic

from django.db import connection

SECONDS_OF_A_TURN = 0.005
# Whoever has waited this long for a gap gets a whole turn, so that no load stops the pages.
SECONDS_OF_PATIENCE = 0.015

_is_for_a_move = ContextVar("is_for_a_move", default=False)


class Road:
    def __init__(self) -> None:
        self.is_in_use = False
        """Only by a server. A command or a test has nobody to give way to."""
        self.moves, self.last_move = 0, monotonic()
        self._is_clear = False
        self._line = threading.Lock()
        self._cleared = threading.Event()
        self._driver: int | None = None
        self._turn_began = self._turn_ends = 0.0
        self._is_turn_assured = False

    @property
    def is_in_demand(self) -> bool:
        """Whether another thread is probably in the middle of something."""
        return self._line.locked() or monotonic() < self._turn_began + SECONDS_OF_PATIENCE

    def loop_sleeps(self) -> None:
        self._is_clear = not self.moves
        if self._is_clear and self._line.locked():
            self._cleared.set()

    def loop_wakes(self) -> None:
        self._is_clear = False
        if not self._is_turn_assured:
            self._turn_ends = 0.0

    def is_my_turn(self) -> bool:
        return self._driver == threading.get_ident() and monotonic() < self._turn_ends

    def wait_for_a_turn(self) -> None:
        """A turn ends by the clock, since its thread may have finished or be waiting."""
        with self._line:
            patience_ends = max(monotonic(), self._turn_ends) + SECONDS_OF_PATIENCE
            while True:
                self._cleared.clear()
                due = self._turn_ends if self._is_clear else patience_ends
                if (left := due - monotonic()) <= 0:
                    break
                self._cleared.wait(left)
            self._driver, self._is_turn_assured = threading.get_ident(), not self._is_clear
            self._turn_began = monotonic()
            self._turn_ends = self._turn_began + SECONDS_OF_A_TURN


road = Road()


class RightOfWay:
    """Held on the event loop while a move is made. Work that it hands to a thread has it too."""

    def __enter__(self) -> None:
        road.moves += 1
        self._before = _is_for_a_move.set(True)

    def __exit__(self, *exception: object) -> None:
        road.moves -= 1
        road.last_move = monotonic()
        _is_for_a_move.reset(self._before)


def never_give_way() -> None:
    """For a thread that works for moves alone."""
    _is_for_a_move.set(True)


def give_way() -> None:
    """Long work calls this every millisecond or so. It is safe anywhere."""
    if road.is_in_use and not (road.is_my_turn() or _must_go_on()):
        road.wait_for_a_turn()


def _must_go_on() -> bool:
    if _is_for_a_move.get():
        return True
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        # The moves may be waiting for this transaction.
        return connection.in_atomic_block
    return True
