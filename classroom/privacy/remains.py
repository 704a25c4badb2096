"""What a database keeps of deleted rows. SQLite's `secure_delete` overwrites the most."""

from datetime import timedelta

from django.db import connection
from django.utils import timezone

from classroom.play.models import Move

QUIET_FOR = timedelta(minutes=10)
BUSY_TIMEOUT_MS = 300


def empty_write_ahead_log() -> None:
    """It holds earlier versions of pages. If it is being read, the next run empties it."""
    if _can_run():
        with connection.cursor() as cursor:
            (usual,) = cursor.execute("PRAGMA busy_timeout").fetchone()
            # Every move in the school waits for as long as this does.
            cursor.execute(f"PRAGMA busy_timeout={BUSY_TIMEOUT_MS}")
            try:
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                cursor.execute(f"PRAGMA busy_timeout={usual}")


def rebuild_unless_busy() -> None:
    """A page can keep an old copy of a row that was moved. Rebuilding blocks every writer."""
    if connection.vendor == "postgresql":
        # This blocks nobody. Autovacuum might never get to a small table, such as the pupils'.
        # The planner's statistics hold samples of names and answers, so they are made anew too.
        with connection.cursor() as cursor:
            cursor.execute("VACUUM (ANALYZE)")
        return
    last = Move.objects.order_by("pk").values_list("stored", flat=True).last()
    if _can_run() and (last is None or timezone.now() - last > QUIET_FOR):
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
        empty_write_ahead_log()


def _can_run() -> bool:
    return connection.vendor == "sqlite" and not connection.in_atomic_block
