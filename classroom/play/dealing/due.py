"""The matches that the server deals by itself: in a running lesson, and in a series."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from classroom.db.raw_sql import rows
from classroom.play import lessons
from classroom.play.attendance import around, is_present
from classroom.play.dealing import deals, matches, plans, room
from classroom.play.dealing.gathering import Stage, gather
from classroom.play.dealing.grouping import pairs_apart
from classroom.play.log.learning import Histories
from classroom.play.models import Lesson, Match, Table, TablePlan
from classroom.play.stopwatch import Stopwatch
from classroom.roster.models import Student
from games.messages import Refusal

logger = logging.getLogger(__name__)

SHORTEST_MATCH = timedelta(seconds=40)
# For a pupil who may be reconnecting, or for more latecomers to make a table with.
WAIT_FOR_OTHERS = timedelta(seconds=10)

# Raw SQL, since these run under the write lock.
SERIES_GOES_ON = """
    SELECT 1 FROM play_tableplan plan JOIN play_match m ON m.table_id = plan.table_id
    WHERE plan.id = %s AND m.next_is_due
"""
LESSON_GOES_ON = """
    SELECT 1 FROM play_tableplan plan JOIN play_lesson lesson ON lesson.id = plan.lesson_id
    WHERE plan.id = %s AND lesson.play_ended IS NULL AND NOT EXISTS (
        SELECT 1 FROM play_lesson_sitting_out away
        JOIN play_tableplan_pupils chair ON chair.student_id = away.student_id
        WHERE away.lesson_id = lesson.id AND chair.tableplan_id = plan.id
    )
"""

# By lesson and pupil.
_waits = Stopwatch[tuple[int, int]]()


def deal_due_matches() -> None:
    """Each to its table's pupils and rules as they are then, after a look at the last result."""
    now = timezone.now()
    _deal_in_running_lessons(now)
    due = Match.objects.filter(next_is_due=True)
    looked_at = due.exclude(ended__range=around(now, room.LOOK_AT_RESULT))
    for last in looked_at.select_related("table__lesson").defer("deal_json"):
        with _logging_failure(f"The match after match {last.pk}"):
            _deal_after(last)


def _deal_after(last: Match) -> None:
    lesson = last.table.lesson
    if last.table.purpose != Table.Purpose.LESSON:
        matches.deal_again(last)
    elif lesson and (found := _plans_of(lesson, table=last.table_id)):
        is_for_later = lesson.is_running or not _has_time(lesson)
        if is_for_later or _deal(found[0], is_present, SERIES_GOES_ON):
            return
        deals.drop_empty_plans(lesson)
    Match.objects.filter(pk=last.pk).update(next_is_due=False)


def _deal_in_running_lessons(now: datetime) -> None:
    going = [one for one in lessons.running() if not one.paused and _has_time(one)]
    rooms = {lesson: room.read(lesson, now) for lesson in room.with_someone_waiting(going)}
    waits = _waits.note((one.pk, pupil) for one in rooms for pupil in rooms[one].waiting)
    for lesson, found in rooms.items():
        waited = {pupil for pupil in found.waiting if waits[lesson.pk, pupil] >= WAIT_FOR_OTHERS}
        with _logging_failure(f"The tables of lesson {lesson.pk}"):
            _deal_to_ready_tables(lesson, _gathered(lesson, found, waited, now))


def _gathered(lesson: Lesson, found: room.Room, waited: set[int], now: datetime) -> room.Room:
    """The room once latecomers and lone pupils have been given company."""
    if waited:
        found = room.read(lesson, now, waited)
    if not found.late and all(len(table.here) != 1 for table in found.tables):
        return found
    moves = gather(
        found.tables,
        found.late,
        lesson.table_size,
        lesson.setup.game.players,
        pairs_apart(lesson.school_class),
        may_wait=waited.isdisjoint(found.late),
    )
    if not moves:
        return found
    with transaction.atomic():
        lessons.lock_open(lesson)
        if room.read(lesson, now, waited) != found:
            raise Refusal("changed", plans.CHANGED)
        plans.regroup(lesson, moves)
    return room.read(lesson, now, waited)


def _deal_to_ready_tables(lesson: Lesson, found: room.Room) -> None:
    ready = {table.plan_id: table for table in found.tables if table.stage is Stage.READY}
    here = {pupil for table in ready.values() for pupil in table.here}
    for plan in _plans_of(lesson, pk__in=ready) if ready else ():
        # The teacher may have dealt to it since the room was read.
        if plan.table_id == ready[plan.pk].table_id:
            with _logging_failure(f"Table {plan.number} of lesson {lesson.pk}"):
                _deal(plan, lambda pupil: pupil.pk in here, LESSON_GOES_ON)


def _deal(plan: TablePlan, is_here: Callable[[Student], bool], still_due: str) -> bool:
    return deals.deal_each(
        plan.lesson, [plan], Histories(), is_here, lambda: bool(rows(still_due, plan.pk))
    )


def _plans_of(lesson: Lesson, **wanted: object) -> list[TablePlan]:
    plans = TablePlan.objects.filter(lesson=lesson, **wanted)
    return list(plans.select_related("lesson__setup", "own_setup"))


def _has_time(lesson: Lesson) -> bool:
    return lesson.time_left is None or lesson.time_left >= SHORTEST_MATCH


@contextmanager
def _logging_failure(what: str) -> Iterator[None]:
    """One failure stops no other table. A refusal means that the teacher has got in between."""
    try:
        yield
    except Refusal:
        pass
    except Exception:
        logger.exception(f"{what} could not be dealt")
