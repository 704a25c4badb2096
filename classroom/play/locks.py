"""What a change to a lesson locks, so that on PostgreSQL one class waits only for itself.

A table's row stands for its matches and their logs: whoever stores a move locks it.
"""

from collections.abc import Iterable

from django.db import connection

from classroom.db import locks
from classroom.play.models import Lesson, Seat, Table
from classroom.roster.models import SchoolClass, Student

# Raw SQL, since this runs for every move.
TABLES_OF_MATCHES = """
    SELECT 1 FROM play_table WHERE id IN (SELECT table_id FROM play_match WHERE id = ANY(%s))
    ORDER BY id FOR NO KEY UPDATE
"""


def lock_class(class_id: int) -> None:
    """With its pupils, its open lesson, and the tables of both. Two teachers may tap at once."""
    if not connection.features.has_select_for_update:
        return
    pupils = Student.objects.filter(classes=class_id)
    lesson = Lesson.objects.filter(school_class=class_id, ended=None)
    seats = Seat.objects.filter(student__in=pupils, match__ended=None)
    tables = Table.objects.filter(lesson__in=lesson).order_by().values("pk")
    locks.lock_rows(SchoolClass.objects.filter(pk=class_id))
    locks.lock_rows(pupils)
    locks.lock_rows(lesson)
    locks.lock_rows(
        Table.objects.filter(pk__in=tables.union(seats.order_by().values("match__table")))
    )


def lock_tables_of(match_ids: Iterable[int]) -> None:
    if connection.features.has_select_for_update:
        with connection.cursor() as cursor:
            cursor.execute(TABLES_OF_MATCHES, [list(match_ids)])
