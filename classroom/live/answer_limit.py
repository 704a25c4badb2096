"""How many answers that take algebra one person may send, whatever their tables and connections."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

from classroom.live.incoming import TokenBucket
from classroom.roster.access import Person
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

ANSWERS_A_SECOND, BURST = 1, 60
# One that takes longer counts as several.
CPU_MS_AN_ANSWER = 50
TOO_MANY = Message(_("Too many answers in a short time. Wait a few seconds and try again."))

Result = TypeVar("Result")

_buckets: dict[Person, TokenBucket] = {}


def check(person: Person) -> None:
    """For every move. If right plays still passed, a pupil could try cards without penalty."""
    if person in _buckets and _buckets[person].left < 1:
        raise Refusal("too-fast", TOO_MANY)


async def in_a_thread(person: Person, decide: Callable[[], Result]) -> Result:
    """Runs `decide` and counts it, also if it refuses."""
    cpu_ms = 0.0

    def timed() -> Result:
        nonlocal cpu_ms
        began = time.thread_time()
        try:
            return decide()
        finally:
            cpu_ms = (time.thread_time() - began) * 1000

    try:
        return await asyncio.to_thread(timed)
    finally:
        bucket = _buckets.setdefault(person, TokenBucket(ANSWERS_A_SECOND, BURST))
        bucket.spend(max(cpu_ms / CPU_MS_AN_ANSWER, 1))


async def forget_the_idle() -> None:
    """A coroutine, since the event loop's thread owns the buckets."""
    for person in [person for person, own in _buckets.items() if own.left == BURST]:
        del _buckets[person]
