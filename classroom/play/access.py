"""Who may reach a lesson, a match or a seat. What belongs to others is not found."""

from typing import TypeAlias

from django.contrib.sessions.backends.base import SessionBase
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from classroom.accounts.models import Teacher
from classroom.play.models import Lesson, Match, Seat
from classroom.roster.access import pupil_in
from classroom.roster.models import Student

Person: TypeAlias = Student | Teacher


def lesson_taught_by(teacher: Teacher, lesson_id: int) -> Lesson:
    lessons = Lesson.objects.select_related("school_class", "setup")
    return get_object_or_404(lessons, pk=lesson_id, school_class__teachers=teacher)


def pupil_at(lesson: Lesson, student_id: int) -> Student:
    return get_object_or_404(lesson.school_class.students, pk=student_id)


def person_in(session: SessionBase, user: object) -> Person | None:
    return user if isinstance(user, Teacher) else pupil_in(session)


def seat_of(person: Person, match_id: int) -> Seat | None:
    # Looked up by its own key, an id too large for the database finds nothing instead of raising.
    seats = _seats_open_to(person).filter(match__in=Match.objects.filter(pk=match_id))
    return _with_game(seats).first()


def seat_watched_by(person: Person, seat_id: int) -> Seat | None:
    if not isinstance(person, Teacher):
        return None
    seats = Seat.objects.filter(match__table__lesson__school_class__teachers=person)
    return _with_game(seats).filter(pk=seat_id).first()


def _with_game(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    """A socket keeps its seat, and the deck would be half of a pupil's memory."""
    return seats.select_related("match__table__setup").defer("match__table__setup__deck_json")


def seat_to_play(person: Person) -> Seat | None:
    return _latest_open(_seats_open_to(person))


def seat_with_final_totals(person: Person, since_match: int) -> Seat | None:
    """The player's latest seat, if play has ended there."""
    seats = _seats_open_to(person).filter(match__in=Match.objects.filter(pk__gte=since_match))
    latest = seats.order_by("match_id").select_related("match").defer("match__deal_json").last()
    return latest if latest and not (latest.left or latest.match.plays_on) else None


def _seats_open_to(person: Person) -> QuerySet[Seat]:
    """A pupil who is taken out of a class loses its tables, even if they have another class."""
    if isinstance(person, Teacher):
        return person.seats.all()
    in_class = Q(match__table__lesson__school_class__in=person.classes.all())
    return person.seats.filter(in_class | Q(match__table__lesson=None))


def open_seat_of(person: Person) -> Seat | None:
    return _latest_open(person.seats.all())


def _latest_open(seats: QuerySet[Seat]) -> Seat | None:
    return seats.filter(match__ended=None, left=False).order_by("match_id").last()
