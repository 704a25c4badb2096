"""Moves from all tables that arrive together share a transaction, off the event loop."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor

from django.db import OperationalError, connection

from classroom.play import move_log
from classroom.play.move_log import NewMove

logger = logging.getLogger(__name__)

SECONDS_A_FAILURE_IS_NEWS = 30


class NotStored(Exception):
    """The database would not take the move."""


class Writer:
    def __init__(self) -> None:
        # One thread, and so one long-lived connection.
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="move-log")
        self._waiting: list[tuple[NewMove, asyncio.Future[bool | None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._failed: float | None = None

    @property
    def is_failing(self) -> bool:
        """Whether the latest moves were refused, and lately."""
        failed = self._failed
        return failed is not None and time.monotonic() - failed < SECONDS_A_FAILURE_IS_NEWS

    async def store(self, move: NewMove) -> bool:
        """Returns after the commit. False where another writer got there first."""
        outcome = asyncio.get_running_loop().create_future()
        self._waiting.append((move, outcome))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        stored: bool | None = await outcome
        if stored is None:
            raise NotStored
        return stored

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            outcomes = await loop.run_in_executor(self._thread, _append, [m for m, _ in batch])
            self._failed = time.monotonic() if set(outcomes) == {None} else None
            for (_, waiter), outcome in zip(batch, outcomes, strict=True):
                if not waiter.done():
                    waiter.set_result(outcome)


def _append(moves: list[NewMove]) -> list[bool | None]:
    try:
        return list(move_log.append(moves))
    except Exception as error:
        logger.exception("Moves could not be stored")
        # On a full disk SQLite can read only for as long as some connection keeps its files open.
        if connection.vendor != "sqlite":
            connection.close()
        if len(moves) == 1 or isinstance(error, OperationalError):
            return [None] * len(moves)
    # The fault may lie with one table. Let the others through.
    return [outcome for move in moves for outcome in _append([move])]
