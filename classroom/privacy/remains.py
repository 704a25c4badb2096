"""What SQLite keeps of deleted rows. `secure_delete`, in the settings, overwrites the most."""

from datetime import timedelta

from django.db import connection
from django.utils import timezone

from classroom.play.models import Move

QUIET_FOR = timedelta(minutes=10)


def empty_write_ahead_log() -> None:
    """It holds earlier versions of pages."""
    _run("PRAGMA wal_checkpoint(TRUNCATE)")


def rebuild_unless_busy() -> None:
    """A page can keep an old copy of a row that was moved. Rebuilding holds up every writer."""
    last = Move.objects.order_by("pk").values_list("stored", flat=True).last()
    if last is None or timezone.now() - last > QUIET_FOR:
        _run("VACUUM")
        empty_write_ahead_log()


def _run(statement: str) -> None:
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        with connection.cursor() as cursor:
            cursor.execute(statement)
