"""Moves go first: other threads stand still while one is on its way to its table's seats.

All threads share the interpreter, which has no priorities. A move lets go of it some twenty times,
and would each time wait for every thread that computes.
"""

import asyncio
import threading
import time
from contextvars import ContextVar

from django.db import connection

# However many moves there are, other work gets a turn of this length after each such wait.
SECONDS_OF_PATIENCE, SECONDS_OF_A_TURN = 0.015, 0.005

_is_for_a_move = ContextVar("is_for_a_move", default=False)
_moves_on_their_way = 0
_line = threading.Condition(threading.Lock())
_last_let_through = 0.0
_has_the_turn: int | None = None


class RightOfWay:
    """Taken on the event loop. Work that is handed to a thread from within has it too."""

    def __enter__(self) -> None:
        global _moves_on_their_way
        _moves_on_their_way += 1
        self._before = _is_for_a_move.set(True)

    def __exit__(self, *exception: object) -> None:
        global _moves_on_their_way
        _moves_on_their_way -= 1
        _is_for_a_move.reset(self._before)
        if not _moves_on_their_way:
            # Only one, or the next move would wait for all of them.
            with _line:
                _line.notify()


def never_give_way() -> None:
    """For a thread that works for moves alone."""
    _is_for_a_move.set(True)


def give_way() -> None:
    """Long work calls this every few milliseconds. It is safe anywhere."""
    if _moves_on_their_way and not _must_go_on():
        _wait_in_line()


def _must_go_on() -> bool:
    is_my_turn = _has_the_turn == threading.get_ident()
    if _is_for_a_move.get() or (is_my_turn and _seconds_since_a_turn() < SECONDS_OF_A_TURN):
        return True
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        # The moves may be waiting for this transaction.
        return connection.in_atomic_block
    return True


def _wait_in_line() -> None:
    global _has_the_turn, _last_let_through
    with _line:
        while _moves_on_their_way and not _line.wait(SECONDS_OF_PATIENCE):
            if _seconds_since_a_turn() >= SECONDS_OF_PATIENCE:
                _has_the_turn = threading.get_ident()
                break
        else:
            _has_the_turn = None
        _last_let_through = time.monotonic()


def _seconds_since_a_turn() -> float:
    return time.monotonic() - _last_let_through
