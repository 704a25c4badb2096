"""Advisory locks on the whole database. Each ends with its session.

Their keys are pairs, which never collide with the single numbers of `live/cluster`.
"""

import time
from typing import Any

import psycopg

from classroom.storage.postgresql import address
from games.messages import Message, Refusal

Lock = tuple[int, int]
Session = psycopg.Connection[Any]

MAKING_THE_KEY = (0, 0)
# One process at a time starts, and may upgrade, or restores.
OPENING = (0, 1)
HOUSEKEEPING = (0, 2)
# Shared by servers and backups. An upgrade or a restore has it alone.
IN_USE = (0, 3)
# A server that was killed a moment ago may not be quite gone.
SECONDS_BEFORE_RETRY = 0.5


def wait_for(session: Session, lock: Lock) -> None:
    session.execute("SELECT pg_advisory_lock(%s, %s)", lock)


def take_if_free(session: Session, lock: Lock) -> bool:
    return session.execute("SELECT pg_try_advisory_lock(%s, %s)", lock).fetchone() == (True,)


def release(session: Session, lock: Lock) -> None:
    session.execute("SELECT pg_advisory_unlock(%s, %s)", lock)


def share_the_database(session: Session) -> None:
    session.execute("SELECT pg_advisory_lock_shared(%s, %s)", IN_USE)


def have_the_database_alone(session: Session, purpose: str) -> None:
    if take_if_free(session, IN_USE):
        return
    time.sleep(SECONDS_BEFORE_RETRY)
    if not take_if_free(session, IN_USE):
        problem = f"Kortlek is already running on {address.shown()}."
        raise Refusal("in-use", Message(f"{problem} Stop every process before {purpose}."))
