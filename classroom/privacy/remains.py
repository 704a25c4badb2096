"""What a database keeps of deleted rows. SQLite's `secure_delete` overwrites the most."""

from datetime import timedelta

from django.db import connection
from django.utils import timezone

from classroom.db import write_ahead_log
from classroom.play.models import Move

QUIET_FOR = timedelta(minutes=10)


def rebuild_unless_busy() -> None:
    """A page can keep an old copy of a row that was moved. Rebuilding blocks every writer."""
    if connection.vendor == "postgresql":
        # This blocks nobody. Autovacuum might never get to a small table, such as the pupils'.
        # The planner's statistics hold samples of names and answers, so they are made anew too.
        with connection.cursor() as cursor:
            cursor.execute("VACUUM (ANALYZE)")
        return
    last = Move.objects.order_by("pk").values_list("stored", flat=True).last()
    if not connection.in_atomic_block and (last is None or timezone.now() - last > QUIET_FOR):
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
        write_ahead_log.empty()
