"""A server's shared lock on its database, which keeps out an upgrade or a restore."""

import logging
import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import django
import psycopg
from django.conf import settings
from django.core.management import call_command

from classroom.storage import copying, secret_key, version
from classroom.storage.postgresql import address, facts, locks
from games.messages import Refusal

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_CHECKS = 1


def open_database(folder: Path, before_upgrade: Callable[[], None]) -> None:
    """Set Django and the database up. Of processes that start together, the first does the work."""
    session = address.connect()
    with address.refusing():
        # Before the settings read the key, which a restore replaces.
        locks.wait_for(session, locks.OPENING)
        secret_key.check(folder)
        django.setup()
        with copying.connected(address.for_long_work()) as database:
            version.refuse_newer(database, called=address.shown())
            if version.is_older(database):
                locks.have_the_database_alone(session, "an upgrade")
                before_upgrade()
            if not version.is_current(database):
                call_command("migrate", verbosity=0)
        locks.share_the_database(session)
        locks.release(session, locks.IN_USE)
        locks.release(session, locks.OPENING)
    threading.Thread(target=_keep_lock, args=[session], name="database-lock", daemon=True).start()


def _keep_lock(session: locks.Session) -> None:
    """A restart of PostgreSQL ends the lock, and another process may be quicker to come back."""
    while True:
        time.sleep(SECONDS_BETWEEN_CHECKS)
        with suppress(psycopg.Error, django.db.Error, Refusal):
            if not session.closed:
                session.execute("")
                continue
            session = _lock_again()


def _lock_again() -> locks.Session:
    session = address.connect()
    locks.share_the_database(session)
    with copying.connected(address.for_long_work()) as database:
        is_same = version.is_current(database) and not version.is_newer(database)
    if not is_same or facts.read(session, facts.SECRET_KEY) != settings.SECRET_KEY:
        logger.error("The database was upgraded or replaced while it was away. Start Kortlek again")
        os.kill(os.getpid(), signal.SIGTERM)
    return session
