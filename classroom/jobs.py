"""Long computing runs in spawned processes, since a thread would share the live tables' GIL.

Deals have a worker of their own, which never sets Django up, and stays. Deck checks, generation,
exports and backups share two workers of low priority, which are stopped when they are idle.
"""

import ctypes
import faulthandler
import logging.config
import multiprocessing
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import suppress
from datetime import tzinfo
from functools import partial
from typing import Any, ParamSpec, TypeVar

import django
from django.conf import settings
from django.db import connection, connections
from django.utils import timezone, translation

from games.messages import Message, Refusal
from games.messages import gettext_noop as _

logger = logging.getLogger(__name__)

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")

# Running or waiting. Each keeps one of the threads for pages.
MOST_JOBS = 8
LONGEST_SECONDS = 600
# Someone waits for most jobs, and any lower they would stand still on a busy machine.
NICENESS = 5
BUSY = Message(_("The server is making several files and decks just now. Try again in a minute."))

_room = threading.Semaphore(MOST_JOBS)
_this_thread = threading.local()


class Busy(Refusal):
    """The same request may succeed later."""

    def __init__(self, message: Message) -> None:
        super().__init__("busy", message)


class Failed(Exception):
    """The worker has logged why."""


class Pool:
    """Starts workers as they are needed, and keeps one, with its caches, for the next job.

    Each worker is an executor of its own, since a dead worker breaks its whole executor.
    """

    def __init__(self, size: int, *, with_django: bool) -> None:
        self._running = threading.Semaphore(size)
        self._idle = queue.Queue[ProcessPoolExecutor](maxsize=1)
        self._with_django = with_django

    def run(self, work: Callable[[], Outcome], seconds: int | None) -> Outcome:
        if not settings.JOBS_IN_WORKERS:
            return work()
        # Or the requests that wait here would use up PostgreSQL's pool of connections.
        if connection.vendor == "postgresql" and not connection.in_atomic_block:
            connection.close()
        if self._with_django:
            work = partial(
                _in_django, work, translation.get_language(), timezone.get_current_timezone()
            )
        with self._running:
            # The idle worker may have died since its last job. So a job must bear running twice.
            with suppress(queue.Empty, BrokenProcessPool):
                return self._run_on(self._idle.get_nowait(), work, seconds)
            return self._run_on(self._new_worker(), work, seconds)

    def stop_idle_worker(self) -> None:
        with suppress(queue.Empty):
            self._idle.get_nowait().shutdown()

    def _new_worker(self) -> ProcessPoolExecutor:
        # No imports from the current folder, and no warning of semaphores after a killed server.
        os.environ.update(PYTHONSAFEPATH="1", PYTHONWARNINGS="ignore:resource_tracker")
        spawn = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(1, spawn, _start_worker, (settings.LOGGING, self._with_django))

    def _run_on(
        self, worker: ProcessPoolExecutor, work: Callable[[], Outcome], seconds: int | None
    ) -> Outcome:
        outcome, cpu = worker.submit(_do, work, seconds).result()
        _this_thread.cpu = getattr(_this_thread, "cpu", 0) + cpu
        try:
            self._idle.put_nowait(worker)
        except queue.Full:
            worker.shutdown(wait=False)
        if isinstance(outcome, Refusal | Failed):
            raise outcome
        return outcome


def run(
    work: Callable[Arguments, Outcome], *arguments: Arguments.args, **named: Arguments.kwargs
) -> Outcome:
    """In the caller's language and time zone. It sees only what has been committed."""
    if not _room.acquire(blocking=False):
        raise Busy(BUSY)
    try:
        return _shared.run(partial(work, *arguments, **named), LONGEST_SECONDS)
    finally:
        _room.release()


def run_without_limits(work: Callable[[], Outcome]) -> Outcome:
    """For the server's own work, which is never refused and may take any time."""
    return _shared.run(work, None)


def run_deal(work: Callable[[], Outcome]) -> Outcome:
    """It waits only for other deals. `work` may use `games`, but not Django."""
    return _deals.run(work, LONGEST_SECONDS)


def stop_idle_worker() -> None:
    """Gives back the memory of the last export or deck."""
    _shared.stop_idle_worker()


def cpu_seconds() -> float:
    """This thread's, with those of its jobs."""
    return time.thread_time() + getattr(_this_thread, "cpu", 0.0)


# The rest runs in the workers.


def _start_worker(log_settings: dict[str, Any], with_django: bool) -> None:
    # Ctrl+C reaches the workers too, and should not print their tracebacks.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_exit_with_the_server, daemon=True).start()
    logging.config.dictConfig(log_settings)
    if with_django:
        _lower_priority()
        django.setup()


def _exit_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)


def _lower_priority() -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(
            this_process, subprocess.BELOW_NORMAL_PRIORITY_CLASS
        )
    else:
        os.nice(NICENESS)


def _do(
    work: Callable[[], Outcome], seconds: int | None
) -> tuple[Outcome | Refusal | Failed, float]:
    """The outcome and its CPU time. Other exceptions stay here, since they may quote a name."""
    started = time.process_time()
    outcome: Outcome | Refusal | Failed
    if seconds:
        faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        outcome = work()
    except Refusal as refusal:
        # Its subclasses take other arguments, and so cannot be unpickled.
        outcome = Refusal(refusal.code, refusal.message)
    except Exception:
        logger.exception("A job failed")
        outcome = Failed()
    faulthandler.cancel_dump_traceback_later()
    return outcome, time.process_time() - started


def _in_django(work: Callable[[], Outcome], language: str | None, zone: tzinfo) -> Outcome:
    try:
        with translation.override(language), timezone.override(zone):
            return work()
    finally:
        connections.close_all()


_deals = Pool(1, with_django=False)
_shared = Pool(2, with_django=True)
