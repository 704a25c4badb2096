"""Seconds of computing are done by a short-lived process of low priority.

In a thread they would share the interpreter with the live tables, and keep their memory after.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import django
from django.conf import settings
from django.db import connection
from django.utils import timezone, translation

from games.messages import Refusal

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")

AT_ONCE = 2
LONGEST_SECONDS = 600
NICENESS = 10

_places = threading.Semaphore(AT_ONCE)
_own = threading.local()


def run(
    work: Callable[Arguments, Outcome], *arguments: Arguments.args, **named: Arguments.kwargs
) -> Outcome:
    """In the caller's language and time zone. It sees only what has been committed."""
    if not settings.ERRANDS_APART:
        return work(*arguments, **named)
    errand = (translation.get_language(), timezone.get_current_timezone(), work, arguments, named)
    command = [sys.executable, "-P", "-m", __name__]
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        # Back to the pool, which a queue of errands could otherwise empty.
        connection.close()
    with _places:
        done = subprocess.run(  # noqa: S603 - this very module
            command,
            input=pickle.dumps(errand),
            stdout=subprocess.PIPE,
            timeout=LONGEST_SECONDS,
            check=True,
        )
    outcome, seconds = pickle.loads(done.stdout)  # noqa: S301 - written below
    _own.seconds = _seconds_on_errands() + seconds
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome  # type: ignore[no-any-return]


def cpu_seconds() -> float:
    """This thread's, with those of its errands."""
    return time.thread_time() + _seconds_on_errands()


def _seconds_on_errands() -> float:
    return getattr(_own, "seconds", 0.0)


def _do_one() -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    asked = sys.stdin.buffer.read()
    django.setup()
    language, zone, work, arguments, named = pickle.loads(asked)  # noqa: S301 - from `run`
    started = time.process_time()
    outcome: Any
    try:
        with translation.override(language), timezone.override(zone):
            outcome = work(*arguments, **named)
    except Refusal as refusal:
        outcome = Refusal(refusal.code, refusal.message)
    sys.stdout.buffer.write(pickle.dumps((outcome, time.process_time() - started)))


if __name__ == "__main__":
    try:
        _do_one()
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception:
        # Through the server's own log, which leaves pupils' names out.
        logging.getLogger("classroom.errands").exception("An errand failed")
        sys.exit(1)
