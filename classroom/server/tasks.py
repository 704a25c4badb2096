"""What the server does by itself, with no page open."""

import asyncio
import logging

from django.db import connection

from classroom import jobs
from classroom.assignments import rounds
from classroom.checks import chances, timing
from classroom.db import write_ahead_log
from classroom.joining import opening
from classroom.live import answer_limit, connections, freezes, polling, table_registry
from classroom.live.periodic_tasks import Task, run_for_ever
from classroom.play import absences, downtime
from classroom.play.dashboard import following
from classroom.play.dealing import due
from classroom.play.dealing.warm_caches import warm_caches
from classroom.play.log import recounting
from classroom.storage import housekeeping

logger = logging.getLogger(__name__)

TASKS = (
    Task(freezes.watch, seconds=0.5),
    Task(connections.close_unauthorized, seconds=1),
    Task(connections.note_attendance, seconds=3),
    Task(answer_limit.forget_the_idle, seconds=3),
    Task(following.forget_unwatched, seconds=10),
    Task(warm_caches, seconds=3),
    Task(jobs.stop_idle_worker, seconds=300),
    Task(write_ahead_log.shorten, seconds=1),
    Task(housekeeping.run_if_due, seconds=1),
    # For an upgrade that was cut off between its migrations and its recount.
    Task(recounting.recount, seconds=600, leader_only=True),
    Task(due.deal_due_matches, seconds=1, leader_only=True),
    Task(absences.replace_the_absent, seconds=5, leader_only=True),
    Task(rounds.end_idle, seconds=600, leader_only=True),
    Task(timing.keep_time, seconds=1, leader_only=True),
    Task(chances.store_missing, seconds=30, leader_only=True),
    Task(downtime.keep_time, seconds=1, leader_only=True),
    Task(opening.delete_expired, seconds=3, leader_only=True),
)

# The event loop keeps only a weak reference to a task.
_running: list[asyncio.Task[None]] = []


def start() -> None:
    """Call it just before the event loop starts."""
    # The morning's first pupil must not be led to yesterday's table.
    try:
        downtime.keep_time()
    except Exception:
        logger.exception("Overdue lessons could not be ended")
    finally:
        connection.close()
    _running.append(asyncio.get_event_loop().create_task(_run()))


async def _run() -> None:
    table_registry.join_cluster(polling.answer_relayed)
    await run_for_ever(TASKS, table_registry.is_leader)
