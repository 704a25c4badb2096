"""Who is at a table, who waits for one, and who has not come."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from classroom.db import locks
from classroom.play.models import Lesson, Seat
from classroom.roster.models import Student
from classroom.roster.names import in_name_order

# Long enough that a phone which locks its screen while waiting still gets a seat.
PRESENT_FOR = timedelta(minutes=10)
NOTED_EVERY = timedelta(minutes=1)
JUST_NOW = timedelta(seconds=3)
OFFLINE_AFTER = timedelta(seconds=15)


@dataclass(frozen=True)
class Attendance:
    everyone: list[Student]
    missing: list[Student]
    """Also those who were dealt in and have not come."""
    waiting: list[Student]
    """Here and in no match of the lesson: also those who practise."""

    @property
    def present(self) -> int:
        return len(self.everyone) - len(self.missing)


def attendance_at(lesson: Lesson) -> Attendance:
    seats = Seat.objects.filter(match__table__lesson=lesson, match__ended=None, left=False)
    seated = set(seats.values_list("student", flat=True))
    found = Attendance(in_name_order(lesson.school_class.students.all()), [], [])
    for pupil in found.everyone:
        if not is_present(pupil):
            found.missing.append(pupil)
        elif pupil.pk not in seated:
            found.waiting.append(pupil)
    return found


def around(now: datetime, span: timedelta) -> tuple[datetime, datetime]:
    """What counts as lately. A moment far ahead is from before the computer's date went back."""
    return now - span, now + span


def is_present(pupil: Student, within: timedelta = PRESENT_FOR) -> bool:
    return _was_seen(pupil, *around(timezone.now(), within))


def note_presence(pupil: Student, every: timedelta = NOTED_EVERY) -> None:
    now = timezone.now()
    if not _was_seen(pupil, *around(now, every)):
        Student.objects.filter(pk=pupil.pk).update(last_seen=now)


def note_heard(seat_ids: Sequence[int]) -> None:
    """A statement at a time, since on SQLite every table waits for a transaction."""
    now = timezone.now()
    _update(Seat.objects.filter(pk__in=seat_ids), heard=now)
    pupils = Student.objects.filter(seats__in=seat_ids)
    unnoted = pupils.exclude(last_seen__range=around(now, NOTED_EVERY))
    if due := list(unnoted.values_list("pk", flat=True)):
        _update(Student.objects.filter(pk__in=due), last_seen=now)


def _was_seen(pupil: Student, earliest: datetime, latest: datetime) -> bool:
    return pupil.last_seen is not None and earliest <= pupil.last_seen <= latest


def _update(rows: QuerySet[Any], **values: datetime) -> None:
    with locks.atomic_if_locking():
        locks.skip_locked(rows).update(**values)
