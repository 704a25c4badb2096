"""Starting a lesson, seating its pupils and ending it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from itertools import islice
from random import SystemRandom

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from classroom.play import matches, move_log
from classroom.play.live import hall
from classroom.play.models import Lesson, Match, Seat, Setup
from classroom.play.seating import table_sizes
from classroom.roster.models import SchoolClass, Student
from classroom.roster.names import in_name_order
from games.engine.players import Strength

# Long enough that a phone which locks its screen while waiting still gets a seat.
PRESENT_FOR = timedelta(minutes=10)
NOTED_EVERY = timedelta(minutes=1)
BOTS_FOR_A_LONE_PUPIL = [Strength.WEAK, Strength.MEDIUM]


@dataclass(frozen=True)
class Attendance:
    playing: list[Student]
    waiting: list[Student]
    missing: list[Student]


def open_lesson_of(school_class: SchoolClass) -> Lesson | None:
    return school_class.lessons.filter(ended=None).first()


@transaction.atomic
def start(school_class: SchoolClass, setup: Setup, table_size: int) -> Lesson:
    """Where a lesson is open already, its coming tables get the new settings."""
    setup.save()
    lesson = open_lesson_of(school_class) or Lesson(school_class=school_class)
    lesson.setup, lesson.table_size = setup, table_size
    lesson.save()
    return lesson


def note_presence(pupil: Student) -> None:
    now = timezone.now()
    if pupil.last_seen is None or now - pupil.last_seen > NOTED_EVERY:
        Student.objects.filter(pk=pupil.pk).update(last_seen=now)


def attendance(lesson: Lesson) -> Attendance:
    seats = Seat.objects.filter(match__table__lesson=lesson, match__ended=None)
    seated = set(seats.values_list("student", flat=True))
    since = timezone.now() - PRESENT_FOR
    found = Attendance([], [], [])
    for pupil in in_name_order(lesson.school_class.students.all()):
        if pupil.pk in seated:
            found.playing.append(pupil)
        elif pupil.last_seen and pupil.last_seen > since:
            found.waiting.append(pupil)
        else:
            found.missing.append(pupil)
    return found


@transaction.atomic
def make_tables(lesson: Lesson, *, with_missing: bool = False) -> int:
    """Seat those who have no table, at random. Returns the number of new tables."""
    lesson = Lesson.objects.select_for_update().get(pk=lesson.pk)
    if lesson.ended:
        return 0
    found = attendance(lesson)
    pupils = found.waiting + (found.missing if with_missing else [])
    SystemRandom().shuffle(pupils)
    sizes = table_sizes(len(pupils), lesson.table_size, lesson.setup.game.players)
    queue = iter(pupils)
    for number, size in enumerate(sizes, start=lesson.tables.count() + 1):
        bots = BOTS_FOR_A_LONE_PUPIL if size == 1 else []
        matches.open_table(lesson.setup, [*islice(queue, size), *bots], lesson, number)
    return len(sizes)


@transaction.atomic
def end(lesson: Lesson) -> None:
    Lesson.objects.filter(pk=lesson.pk, ended=None).update(ended=timezone.now())
    end_matches(Match.objects.filter(table__lesson=lesson))


def end_matches(candidates: QuerySet[Match]) -> None:
    """End those that are still open, with the scores as they stand."""
    ended = list(candidates.filter(ended=None).select_related("table__setup"))
    for match in ended:
        move_log.end(match)
    transaction.on_commit(lambda: _tell(ended))


def _tell(ended: Iterable[Match]) -> None:
    for match in ended:
        hall.notice_advance(match.pk)
