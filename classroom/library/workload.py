"""Algebra on whole decks is limited: one deck at a time, and some CPU time for each teacher."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from classroom import jobs
from classroom.jobs import Busy
from classroom.library import limits
from games.messages import Message
from games.messages import gettext_noop as _

SECONDS_IN_THE_QUEUE = 1

_at_work = threading.Lock()
# For each teacher: when a job ended, and the CPU seconds that it took.
_spent: defaultdict[int, list[tuple[float, float]]] = defaultdict(list)


@contextmanager
def limited(teacher_id: int) -> Iterator[None]:
    if sum(cost for _ended, cost in _recent(teacher_id)) >= limits.SECONDS_OF_WORK:
        problem = _("You have used your share of the server. Wait up to %(minutes)s minutes.")
        raise Busy(Message(problem, minutes=limits.WITHIN_MINUTES))
    if not _at_work.acquire(timeout=SECONDS_IN_THE_QUEUE):
        raise Busy(Message(_("The server is working on another deck. Wait a few seconds.")))
    started = jobs.cpu_seconds()
    try:
        yield
    finally:
        job = (time.monotonic(), jobs.cpu_seconds() - started)
        _spent[teacher_id] = [*_recent(teacher_id), job]
        _at_work.release()


def _recent(teacher_id: int) -> list[tuple[float, float]]:
    since = time.monotonic() - 60 * limits.WITHIN_MINUTES
    return [(ended, cost) for ended, cost in _spent[teacher_id] if ended > since]
