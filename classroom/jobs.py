"""Seconds of computing are done by a short-lived process of low priority.

In a thread they would share the interpreter with the live tables, and keep their memory after.
"""

import logging
import os
import pickle
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any, ParamSpec, TypeVar

import django
from django.conf import settings
from django.utils import timezone, translation

from games.messages import Message, Refusal
from games.messages import gettext_noop as _

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")

AT_ONCE = 2
# Each keeps a thread for pages while it waits.
MOST_IN_HAND = 8
LONGEST_SECONDS = 600
# Someone waits for most errands, and any lower they would stand still on a busy machine.
NICENESS, NICENESS_UNHURRIED = 5, 19
BUSY = Message(_("The server is making several files and decks just now. Try again in a minute."))

_places = threading.Semaphore(AT_ONCE)
_in_hand = threading.Semaphore(MOST_IN_HAND)
_own = threading.local()


class Busy(Refusal):
    """The same request may succeed later."""

    def __init__(self, message: Message) -> None:
        super().__init__("busy", message)


def run(
    work: Callable[Arguments, Outcome], *arguments: Arguments.args, **named: Arguments.kwargs
) -> Outcome:
    """In the caller's language and time zone. It sees only what has been committed."""
    if not _in_hand.acquire(blocking=False):
        raise Busy(BUSY)
    try:
        with _places:
            return _send(partial(work, *arguments, **named), LONGEST_SECONDS, NICENESS)
    finally:
        _in_hand.release()


def run_unhurried(work: Callable[[], Outcome]) -> Outcome:
    """For the server's own chores, which take nobody's place in the queue and have no limit."""
    return _send(work, None, NICENESS_UNHURRIED)


def cpu_seconds() -> float:
    """This thread's, with those of its errands."""
    return time.thread_time() + _seconds_on_errands()


def _send(work: Callable[[], Outcome], patience: float | None, niceness: int) -> Outcome:
    if not settings.ERRANDS_APART:
        return work()
    errand = pickle.dumps((translation.get_language(), timezone.get_current_timezone(), work))
    with _start_process(niceness) as process:
        try:
            answer, _errors = process.communicate(errand, patience)
        finally:
            process.kill()
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    outcome, seconds = pickle.loads(answer)  # noqa: S301 - written below
    _own.seconds = _seconds_on_errands() + seconds
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome  # type: ignore[no-any-return]


def _start_process(niceness: int) -> subprocess.Popen[bytes]:
    """Its priority is lowered from outside, since Python's start and imports are work too."""
    nice = shutil.which("nice", path=os.defpath) if os.name == "posix" else None
    return subprocess.Popen(  # noqa: S603
        [*([nice, "-n", str(niceness)] if nice else []), sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )


def _seconds_on_errands() -> float:
    return getattr(_own, "seconds", 0.0)


def _do_one() -> None:
    asked = sys.stdin.buffer.read()
    django.setup()
    language, zone, work = pickle.loads(asked)  # noqa: S301 - from `_send`
    started = time.process_time()
    outcome: Any
    try:
        with translation.override(language), timezone.override(zone):
            outcome = work()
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
        logging.getLogger("classroom.jobs").exception("An errand failed")
        sys.exit(1)
