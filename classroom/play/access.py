"""Who may reach a lesson, a match or a seat. What belongs to others is not found."""

from typing import TypeAlias

from django.contrib.sessions.backends.base import SessionBase
from django.shortcuts import get_object_or_404

from classroom.accounts.models import Teacher
from classroom.play.models import Lesson, Seat
from classroom.roster.access import pupil_in
from classroom.roster.models import Student

Person: TypeAlias = Student | Teacher


def lesson_taught_by(teacher: Teacher, lesson_id: int) -> Lesson:
    lessons = Lesson.objects.select_related("school_class", "setup")
    return get_object_or_404(lessons, pk=lesson_id, school_class__teachers=teacher)


def person_in(session: SessionBase, user: object) -> Person | None:
    return user if isinstance(user, Teacher) else pupil_in(session)


def seat_of(person: Person, match_id: int) -> Seat | None:
    return person.seats.select_related("match__table__setup").filter(match=match_id).first()


def open_seat_of(person: Person) -> Seat | None:
    return person.seats.filter(match__ended=None).order_by("match").last()
