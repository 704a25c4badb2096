"""Runs functions at intervals. The server's list of them is in `server/tasks.py`."""

import asyncio
import inspect
import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from channels.db import database_sync_to_async

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Task:
    function: Callable[[], Any]
    """A coroutine function runs on the event loop, and any other in a thread."""
    seconds: float
    """From the end of one run to the start of the next."""
    leader_only: bool = False
    """Of several processes, only one runs it."""


async def run_for_ever(tasks: Iterable[Task], is_leader: Callable[[], bool]) -> None:
    """Each task keeps its own pace, so one that is slow or fails holds up no other."""
    await asyncio.gather(*(_repeat(task, is_leader) for task in tasks))


async def _repeat(task: Task, is_leader: Callable[[], bool]) -> None:
    run = task.function
    if not inspect.iscoroutinefunction(run):
        run = database_sync_to_async(run, thread_sensitive=False)
    while True:
        try:
            if not task.leader_only or is_leader():
                await run()
        except Exception:
            # The log blanks its arguments, since they may be names.
            logger.exception(f"The periodic task {task.function.__name__} failed")
        await asyncio.sleep(task.seconds)
