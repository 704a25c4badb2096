"""Who is where in a lesson that deals by itself, read for the next deal.

A pupil counts as here for much less time than in `attendance`: one who is left out is seated
as soon as they are back, and one who is dealt in and has gone holds up a table.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from classroom.db.raw_sql import marks, rows
from classroom.play.attendance import NOTED_EVERY, OFFLINE_AFTER, around
from classroom.play.dealing.gathering import Group, Stage
from classroom.play.models import Lesson
from classroom.roster.models import Student

LOOK_AT_RESULT = timedelta(seconds=12)
HERE_FOR = NOTED_EVERY + OFFLINE_AFTER

# Raw SQL, since this runs every second, and again under the write lock.
# A pupil of two classes belongs to the later of their open lessons.
HERE = """
    FROM play_lesson lesson
    JOIN roster_student_classes member ON member.schoolclass_id = lesson.school_class_id
    JOIN roster_student pupil ON pupil.id = member.student_id
    WHERE lesson.id IN ({lessons}) AND pupil.last_seen BETWEEN %s AND %s {also}
    AND NOT EXISTS (
        SELECT 1 FROM play_lesson_sitting_out away
        WHERE away.lesson_id = lesson.id AND away.student_id = pupil.id
    ) AND NOT EXISTS (
        SELECT 1 FROM play_tableplan_pupils chair
        JOIN play_tableplan plan ON plan.id = chair.tableplan_id
        WHERE chair.student_id = pupil.id AND plan.lesson_id > lesson.id
    )
"""
NOT_BUSY = """
    AND pupil.id NOT IN (
        SELECT seat.student_id FROM play_tableplan plan
        JOIN play_match m ON m.table_id = plan.table_id JOIN play_seat seat ON seat.match_id = m.id
        WHERE plan.lesson_id IN ({lessons}) AND seat.student_id IS NOT NULL AND NOT seat."left"
        AND (m.ended IS NULL OR m.ended BETWEEN %s AND %s)
    )
"""
# A browser that has gone silent at its table, and has not been seen anywhere else since.
SEATS = """
    SELECT seat.student_id, t.id, m.ended IS NULL, m.ended BETWEEN %s AND %s, seat."left",
        coalesce(seat.heard, m.started) < %s AND pupil.last_seen <= coalesce(seat.heard, m.started)
    FROM play_table t JOIN play_match m ON m.table_id = t.id
    JOIN play_seat seat ON seat.match_id = m.id
    JOIN roster_student pupil ON pupil.id = seat.student_id
    WHERE t.lesson_id = %s ORDER BY m.id
"""
CHAIRS = """
    SELECT plan.id, plan.table_id, plan.is_set_apart OR plan.own_setup_id IS NOT NULL,
        chair.student_id
    FROM play_tableplan plan JOIN play_tableplan_pupils chair ON chair.tableplan_id = plan.id
    WHERE plan.lesson_id = %s ORDER BY plan.number, chair.student_id
"""
WAITS_FOR_OTHERS = """
    SELECT 1 FROM play_tableplan_pupils chair
    JOIN play_tableplan plan ON plan.id = chair.tableplan_id
    JOIN play_match theirs ON theirs.table_id = plan.table_id AND theirs.ended IS NULL
    JOIN play_match own ON own.id = (
        SELECT max(match_id) FROM play_seat WHERE student_id = chair.student_id
    ) JOIN play_table t ON t.id = own.table_id AND t.lesson_id = plan.lesson_id
    WHERE chair.student_id = %s AND own.ended < %s
"""


@dataclass(frozen=True)
class Room:
    tables: list[Group]
    late: list[int]
    """Here, and without a table."""
    waiting: set[int]
    """Here, and neither in a match nor looking at its result."""


def with_someone_waiting(lessons: Sequence[Lesson]) -> list[Lesson]:
    """One query for the whole school. It may find too many."""
    if not (ids := [lesson.pk for lesson in lessons]):
        return []
    now = timezone.now()
    query = HERE.format(lessons=marks(ids), also=NOT_BUSY.format(lessons=marks(ids)))
    values = (*ids, *around(now, HERE_FOR), *ids, *around(now, LOOK_AT_RESULT))
    found = {pk for (pk,) in rows(f"SELECT DISTINCT lesson.id {query}", *values)}
    return [lesson for lesson in lessons if lesson.pk in found]


def waits_for_a_match_to_end(pupil: Student) -> bool:
    """They have had their look at a result, and have been moved to a table that plays."""
    return bool(rows(WAITS_FOR_OTHERS, pupil.pk, timezone.now() - LOOK_AT_RESULT))


def read(lesson: Lesson, now: datetime, waited: Collection[int] = ()) -> Room:
    """A table that misses someone is ready once one of its pupils is among `waited`."""
    query = f"SELECT pupil.id {HERE.format(lessons='%s', also='')}"
    here = {pupil for (pupil,) in rows(query, lesson.pk, *around(now, HERE_FOR))}
    playing, looking, busy, is_gone = Counter[int](), set(), {}, {}
    times = (*around(now, LOOK_AT_RESULT), now - OFFLINE_AFTER)
    for pupil, table, is_open, is_fresh, left, gone in rows(SEATS, *times, lesson.pk):
        is_gone[pupil] = gone and not left
        if is_fresh:
            looking.add(table)
        if (is_open or is_fresh) and not left:
            playing[table] += is_open
            busy[pupil] = table
    here -= {pupil for pupil, gone in is_gone.items() if gone}
    waiting = here - busy.keys()

    planned = defaultdict(list)
    for *plan, pupil in rows(CHAIRS, lesson.pk):
        planned[tuple(plan)].append(pupil)
    tables = []
    for (plan_id, table, is_fixed), pupils in planned.items():
        present = [pupil for pupil in pupils if pupil in here]
        missing = [pupil for pupil in pupils if pupil not in here]
        if playing[table]:
            is_lone = playing[table] == len(pupils) == len(present) == 1
            is_seated = busy.get(pupils[0]) == table
            stage = Stage.WITH_BOTS if is_lone and is_seated else Stage.PLAYING
        elif table in looking or not any(
            pupil in waiting and (pupil in waited or not missing) for pupil in present
        ):
            stage = Stage.BETWEEN
        else:
            stage = Stage.READY
        tables.append(Group(plan_id, table, stage, present, missing, bool(is_fixed)))
    return Room(tables, sorted(waiting.difference(*planned.values())), waiting)
