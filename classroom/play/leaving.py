"""Pupils who leave their tables. Bots finish for them where others still play."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from classroom.play import lessons
from classroom.play.locks import lock_class
from classroom.play.models import Lesson, Match, Seat
from classroom.play.signals import announce_change
from classroom.roster.models import SchoolClass, Student


def leave_matches(seats: QuerySet[Seat]) -> None:
    """A match that all its pupils leave is scored first, while the seats are still theirs."""
    leaving = dict(seats.filter(match__ended=None, left=False).values_list("pk", "match"))
    if not (match_ids := set(leaving.values())):
        return
    others = Seat.objects.filter(match__in=match_ids, left=False).exclude(pk__in=leaving)
    staying = others.exclude(student=None)
    lessons.end_matches(Match.objects.filter(pk__in=match_ids).exclude(seats__in=staying))
    Seat.objects.filter(pk__in=leaving).update(left=True)
    Seat.objects.filter(pk__in=leaving, match__ended=None).update(stand_in=True)
    announce_change(match_ids)


@transaction.atomic
def send_away(lesson: Lesson, pupils: Sequence[Student]) -> None:
    """To their own page, where they can practise, until the teacher deals them in."""
    lessons.lock_open(lesson)
    _unseat(lesson, pupils)
    lesson.sitting_out.add(*lesson.school_class.students.filter(pk__in=[p.pk for p in pupils]))


def on_classes_changed(
    instance: SchoolClass | Student, action: str, pk_set: set[int], **_signal: Any
) -> None:
    """A pupil who is taken out of a class leaves its lesson."""
    if action != "pre_remove":
        return
    is_class = isinstance(instance, SchoolClass)
    classes, pupils = ([instance.pk], pk_set) if is_class else (pk_set, [instance.pk])
    for lesson in Lesson.objects.filter(school_class__in=classes, ended=None):
        lock_class(lesson.school_class_id)
        _unseat(lesson, list(Student.objects.filter(pk__in=pupils)))


def _unseat(lesson: Lesson, pupils: Sequence[Student]) -> None:
    for plan in lesson.plans.all():
        plan.pupils.remove(*pupils)
    seats = Seat.objects.filter(match__table__plan__lesson=lesson, student__in=pupils)
    leave_matches(seats)
    # Also from a match that is over, whose result they are looking at.
    seats.update(left=True)
    announce_change(seats.values_list("match", flat=True))
    lesson.empty_plans().delete()
