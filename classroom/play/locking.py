"""What a change to a lesson holds, so that on PostgreSQL one class waits only for itself.

A table's row stands for its matches and their logs: whoever stores a move holds it.
"""

from collections.abc import Iterable

from django.db import connection

from classroom.db import locks
from classroom.play.models import Lesson, Seat, Table
from classroom.roster.models import SchoolClass, Student

# Written out because it is on the path of every move.
TABLES_OF_MATCHES = """
    SELECT 1 FROM play_table WHERE id IN (SELECT table_id FROM play_match WHERE id = ANY(%s))
    ORDER BY id FOR NO KEY UPDATE
"""


def hold_class(class_id: int) -> None:
    """With its pupils, its open lesson, and the tables of both. Two teachers may tap at once."""
    if not connection.features.has_select_for_update:
        return
    pupils = Student.objects.filter(classes=class_id)
    lesson = Lesson.objects.filter(school_class=class_id, ended=None)
    seats = Seat.objects.filter(student__in=pupils, match__ended=None)
    tables = Table.objects.filter(lesson__in=lesson).order_by().values("pk")
    locks.hold(SchoolClass.objects.filter(pk=class_id))
    locks.hold(pupils)
    locks.hold(lesson)
    locks.hold(Table.objects.filter(pk__in=tables.union(seats.order_by().values("match__table"))))


def hold_tables_of(match_ids: Iterable[int]) -> None:
    if connection.features.has_select_for_update:
        with connection.cursor() as cursor:
            cursor.execute(TABLES_OF_MATCHES, [list(match_ids)])
