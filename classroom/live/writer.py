"""Moves from all tables that arrive together share a transaction, off the event loop."""

import asyncio
import logging
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import TypeAlias

from django.db import Error, OperationalError, connection

from classroom.play.log import move_log
from classroom.play.log.move_log import NewMove

logger = logging.getLogger(__name__)

SECONDS_A_FAILURE_IS_NEWS = 30


class NotStored(Exception):
    """The database would not take the move."""


Batch: TypeAlias = list[tuple[NewMove, asyncio.Future[bool | None]]]


class Writer:
    def __init__(self) -> None:
        self._waiting: Batch = []
        self._is_busy = False
        self._failed: float | None = None
        # An executor would cost each move two more turns of the event loop.
        self._batches: SimpleQueue[Batch] = SimpleQueue()
        # One thread, and so one long-lived connection.
        self._thread = Thread(target=self._write, name="move-log", daemon=True)

    @property
    def is_failing(self) -> bool:
        """Whether the latest moves were refused, and lately."""
        failed = self._failed
        return failed is not None and time.monotonic() - failed < SECONDS_A_FAILURE_IS_NEWS

    async def store(self, move: NewMove) -> bool:
        """Returns after the commit. False where another writer got there first."""
        loop = asyncio.get_running_loop()
        outcome = loop.create_future()
        self._waiting.append((move, outcome))
        if not self._is_busy:
            self._is_busy = True
            loop.call_soon(self._hand_over)
        stored: bool | None = await outcome
        if stored is None:
            raise NotStored
        return stored

    def _hand_over(self) -> None:
        batch, self._waiting = self._waiting, []
        self._is_busy = bool(batch)
        if batch:
            self._batches.put(batch)
            if self._thread.ident is None:
                self._thread.start()

    def _write(self) -> None:
        while True:
            batch = self._batches.get()
            outcomes = _append([move for move, _outcome in batch])
            # The loop is closed when the server stops.
            with suppress(RuntimeError):
                batch[0][1].get_loop().call_soon_threadsafe(self._report, batch, outcomes)

    def _report(self, batch: Batch, outcomes: list[bool | None]) -> None:
        self._failed = time.monotonic() if set(outcomes) == {None} else None
        for (_move, waiter), outcome in zip(batch, outcomes, strict=True):
            if not waiter.done():
                waiter.set_result(outcome)
        self._hand_over()


def _append(moves: list[NewMove]) -> list[bool | None]:
    try:
        return list(move_log.append(moves))
    except Exception as error:
        logger.exception("Moves could not be stored")
        # On a full disk SQLite can read only for as long as some connection keeps its files open.
        if connection.vendor != "sqlite":
            with suppress(Error):
                connection.close()
        if len(moves) == 1 or isinstance(error, OperationalError):
            return [None] * len(moves)
    # The fault may lie with one table. Let the others through.
    return [outcome for move in moves for outcome in _append([move])]
