"""The server's own rounds, which need no teacher's tab: who is there, and what is overdue."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from channels.db import database_sync_to_async

from classroom.live import answer_limit, connections, freezes, polling, table_registry
from classroom.play import attendance, lessons, tables
from classroom.play.dashboard import following
from classroom.play.dealing.warm_caches import rehearse_coming_deals
from classroom.play.signals import storage_checked

storage_checked.connect(lambda **_: table_registry.is_failing_to_store(), weak=False)
logger = logging.getLogger(__name__)

SECONDS_BETWEEN_ROUNDS = 3
SECONDS_BETWEEN_DEALS = 1
# A few classes are checked every second, and a whole school less often.
LOGINS_CHECKED_A_SECOND, MOST_SECONDS_BETWEEN_LOGIN_CHECKS = 200, 5


class PeriodicTasks:
    """ASGI middleware, because daphne tells an application nothing of its own start."""

    def __init__(self, application: Callable[..., Awaitable[None]]) -> None:
        self._application = application
        self._rounds: list[asyncio.Task[None]] = []
        self._has_been_round = asyncio.Event()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if not self._rounds:
            table_registry.join_cluster(polling.answer_relayed)
            rounds = (self._go_round(), _rehearse(), _deal_on(), _check_logins(), freezes.watch())
            self._rounds = [asyncio.create_task(one) for one in rounds]
        # The morning's first pupil must not be led to yesterday's table.
        await self._has_been_round.wait()
        await self._application(scope, receive, send)

    async def _go_round(self) -> None:
        while True:
            heard = list(table_registry.heard)
            table_registry.heard.clear()
            answer_limit.forget_the_idle()
            has_the_chores = table_registry.is_leader() or not self._has_been_round.is_set()
            await _in_a_thread(_round, heard, has_the_chores)
            self._has_been_round.set()
            await asyncio.sleep(SECONDS_BETWEEN_ROUNDS)


async def _rehearse() -> None:
    """Apart from the other round, which it would hold up."""
    while True:
        await _in_a_thread(rehearse_coming_deals)
        await asyncio.sleep(SECONDS_BETWEEN_ROUNDS)


async def _deal_on() -> None:
    """The next matches of tables that play to a target."""
    while True:
        if table_registry.is_leader():
            await _in_a_thread(tables.deal_due_matches)
        await asyncio.sleep(SECONDS_BETWEEN_DEALS)


async def _check_logins() -> None:
    while True:
        seconds = connections.count_people() / LOGINS_CHECKED_A_SECOND
        await asyncio.sleep(min(max(seconds, 1), MOST_SECONDS_BETWEEN_LOGIN_CHECKS))
        try:
            await connections.close_unauthorized()
        except Exception:
            logger.exception("The logins could not be checked")


async def _in_a_thread(chore: Callable[..., None], *arguments: object) -> None:
    try:
        await database_sync_to_async(chore, thread_sensitive=False)(*arguments)
    except Exception:
        logger.exception("The caretaker's round failed")


def _round(heard: list[int], has_the_chores: bool) -> None:
    if heard:
        attendance.note_heard(heard)
    if has_the_chores:
        lessons.end_overdue()
    following.forget_unwatched()
