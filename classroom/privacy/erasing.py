"""Erasing pupils, classes and tables for good."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from classroom.checks import closing
from classroom.db import locks, write_ahead_log
from classroom.play import lessons
from classroom.play.leaving import leave_matches
from classroom.play.models import Lesson, Match, SavedPreset, Seat, Setup, Table
from classroom.play.signals import announce_change
from classroom.privacy.anonymising import anonymise
from classroom.privacy.logins import sessions_of
from classroom.revocations.models import Kind
from classroom.revocations.recording import key_of, record
from classroom.roster.models import SchoolClass, Student

# A live table has to read that its match has ended before the match can go.
TIME_TO_HEAR = timedelta(minutes=1)


def erase_pupil(pupil: Student, *, is_recorded: bool = True) -> None:
    """A restore brings the pupil back only if this is not recorded."""
    _erase(pupil, is_recorded)
    write_ahead_log.empty()


def erase_class(school_class: SchoolClass, *, is_recorded: bool = True) -> None:
    """A pupil at a time, so that other classes' moves are stored in between."""
    if lesson := lessons.open_lesson_of(school_class):
        lessons.end(lesson)
    for pupil in list(pupils_only_in(school_class)):
        with transaction.atomic():
            locks.lock_instances(pupil)
            # A colleague may have put the pupil in another class since.
            if pupils_only_in(school_class).filter(pk=pupil.pk).exists():
                _erase(pupil, is_recorded)
    _erase_rest_of(school_class, is_recorded)
    write_ahead_log.empty()


def pupils_only_in(school_class: SchoolClass) -> QuerySet[Student]:
    """Present and former pupils who are in no other class."""
    theirs = Student.objects.filter(Q(classes=school_class) | Q(taken_out_of=school_class))
    return theirs.exclude(classes__in=SchoolClass.objects.exclude(pk=school_class.pk)).distinct()


def delete_deserted(tables: QuerySet[Table]) -> None:
    """Those where no pupil or teacher is left."""
    people = Seat.objects.exclude(student=None, teacher=None)
    live = Match.objects.filter(Q(ended=None) | Q(ended__gt=timezone.now() - TIME_TO_HEAR))
    deserted = tables.exclude(pk__in=people.values("match__table"))
    delete_play(deserted.exclude(pk__in=live.values("table")))


def delete_play(doomed: Iterable[Table | Lesson | SavedPreset]) -> None:
    """One at a time, since a transaction blocks every move in the school."""
    for one in list(doomed):
        with transaction.atomic():
            locks.lock_instances(one)
            one.delete()
            Setup.delete_if_unused(one.setup_id)


@transaction.atomic
def _erase_rest_of(school_class: SchoolClass, is_recorded: bool) -> None:
    """With any pupil who was added, and any lesson that was opened, in the meantime."""
    tables = Table.objects.filter(lesson__school_class=school_class)
    locks.lock_instances(school_class)
    if not SchoolClass.objects.filter(pk=school_class.pk).exists():
        return
    locks.lock_rows(Student.objects.filter(Q(classes=school_class) | Q(taken_out_of=school_class)))
    if lesson := lessons.open_lesson_of(school_class):
        lessons.end(lesson)
    locks.lock_rows(tables)
    for pupil in list(pupils_only_in(school_class)):
        _erase(pupil, is_recorded)
    school_class.students.remove(*school_class.students.all())
    # The history of a pupil who has moved on is the pupil's, and must not go with the lessons.
    tables.update(lesson=None)
    delete_play(school_class.lessons.all())
    for check in school_class.checks.all():
        closing.delete(check)
    if is_recorded:
        record(Kind.ERASED_CLASS, key_of(school_class))
    school_class.delete()


@transaction.atomic
def _erase(asked_for: Student, is_recorded: bool) -> None:
    locks.lock_instances(asked_for)
    # Another request may have erased the pupil, or given them a new code.
    pupil = Student.objects.filter(pk=asked_for.pk).first()
    if pupil is None:
        return
    locks.lock_rows(Table.objects.filter(matches__seats__student=pupil))
    unfinished = list(pupil.seats.filter(match__ended=None).values_list("match", flat=True))
    leave_matches(pupil.seats.all())
    seats = list(pupil.seats.select_related("match").defer("match__deal_json"))
    for seat in seats:
        anonymise(seat)
    for session in sessions_of([pupil]):
        session.delete()
    if is_recorded:
        record(Kind.ERASED_PUPIL, pupil.code_seed)
    pupil.delete()

    announce_change(unfinished)
    delete_deserted(Table.objects.filter(pk__in={seat.match.table_id for seat in seats}))
