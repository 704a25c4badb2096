"""All checkpoints of the live SQLite database. The settings turn the automatic ones off.

Up to SQLite 3.51.2, a checkpoint can lose a commit that resets the log just as it starts:
https://sqlite.org/wal.html#walresetbug. No mode is safe by itself, since each goes on without the
write lock if that is busy. But only a log that is wholly checkpointed can be reset. So checkpoints
are made one at a time, by the server's process alone, and each after a write of its own.
"""

import sqlite3
import threading
from pathlib import Path

from django.db import OperationalError, connection

from classroom.db.durable import LONGEST_LOG

# Every move in the school waits for as long as a checkpoint waits for readers.
EMPTYING_WAIT_MS = 300
SHORTENING_WAIT_MS = 20

_one_at_a_time = threading.Lock()


def empty() -> None:
    """It holds earlier versions of deleted rows. If it is in use, the next run empties it."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        _checkpoint("TRUNCATE", EMPTYING_WAIT_MS)


def shorten() -> None:
    log = Path(f"{connection.settings_dict['NAME']}-wal")
    if connection.vendor == "sqlite" and log.exists() and log.stat().st_size > LONGEST_LOG:
        _checkpoint("RESTART", SHORTENING_WAIT_MS)


def _checkpoint(mode: str, wait_ms: int) -> None:
    with _one_at_a_time, connection.cursor() as cursor:
        (usual,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        try:
            cursor.execute(f"PRAGMA busy_timeout={EMPTYING_WAIT_MS}")
            # It is always 0, and is written all the same.
            cursor.execute("PRAGMA user_version=0")
            cursor.execute(f"PRAGMA busy_timeout={wait_ms}")
            cursor.execute(f"PRAGMA wal_checkpoint({mode})")
        except OperationalError as error:
            if getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_BUSY:
                raise
        finally:
            cursor.execute(f"PRAGMA busy_timeout={usual}")
