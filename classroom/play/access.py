"""Who may reach a lesson, a match or a seat. What belongs to others is not found."""

from django.db.models import BigIntegerField, F, Q, QuerySet
from django.shortcuts import get_object_or_404

from classroom.accounts import pairing
from classroom.accounts.models import Teacher
from classroom.play.models import Lesson, Seat, Table
from classroom.roster.access import Person
from classroom.roster.models import Student

# A pupil who is taken out of a class loses its tables, even if they have another class. A table
# without a lesson has no class to be taken out of.
OPEN_TO_ITS_PUPIL = Q(match__table__lesson__school_class__students=F("student")) | Q(
    match__table__lesson=None
)


def lesson_taught_by(teacher: Teacher, lesson_id: int) -> Lesson:
    lessons = Lesson.objects.select_related("school_class", "setup").defer("setup__deck_json")
    return get_object_or_404(lessons, pk=lesson_id, school_class__teachers=teacher)


def is_todays_lesson(teacher: Teacher, lesson_id: int) -> bool:
    return _todays(teacher).filter(pk=lesson_id).exists()


def is_todays_seat(teacher: Teacher, seat_id: int) -> bool:
    return _todays(teacher).filter(tables__matches__seats=seat_id).exists()


def _todays(teacher: Teacher) -> QuerySet[Lesson]:
    """Those that are open, or have ended since midnight."""
    is_todays = Q(ended=None) | Q(ended__gte=pairing.start_of_day(teacher))
    return Lesson.objects.filter(is_todays, school_class__teachers=teacher)


def pupil_at(lesson: Lesson, student_id: int) -> Student:
    return get_object_or_404(lesson.school_class.students, pk=student_id)


def seat_of(person: Person, match_id: int) -> Seat | None:
    # The database raises an error for a larger number, and no middleware screens a socket's.
    if match_id > BigIntegerField.MAX_BIGINT:
        return None
    return _with_game(_seats_open_to(person).filter(match=match_id)).first()


def seats_of_pupils(seat_ids: list[int]) -> dict[int, int | None]:
    """The pupil's id for each of these seats that is still open to its pupil."""
    seats = Seat.objects.filter(OPEN_TO_ITS_PUPIL, pk__in=seat_ids)
    return dict(seats.values_list("pk", "student"))


def seat_watched_by(person: Person, seat_id: int) -> Seat | None:
    if not isinstance(person, Teacher):
        return None
    seats = Seat.objects.filter(match__table__lesson__school_class__teachers=person)
    return _with_game(seats).filter(pk=seat_id).first()


def _with_game(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    """A socket keeps its seat, and the deck would be half of a pupil's memory."""
    return seats.select_related("match__table__setup").defer("match__table__setup__deck_json")


def seat_to_play(person: Person) -> Seat | None:
    """A round of an assignment waits until the pupil asks for it."""
    seats = _open(_seats_open_to(person))
    return seats.exclude(match__table__purpose=Table.Purpose.ASSIGNMENT).first()


def compulsory_match(pupil: Student) -> int | None:
    """The id of the lesson's match or the check that the pupil should be at."""
    seats = _open(_seats_open_to(pupil)).filter(match__table__purpose__in=Table.COMPULSORY)
    return seats.values_list("match", flat=True).first()


def seat_with_final_totals(person: Person, since_match: int) -> Seat | None:
    """The player's latest seat, if play has ended there."""
    seats = _seats_open_to(person).filter(match__pk__gte=since_match)
    latest = seats.order_by("match_id").select_related("match").defer("match__deal_json").last()
    return latest if latest and not (latest.left or latest.match.plays_on) else None


def _seats_open_to(person: Person) -> QuerySet[Seat]:
    if isinstance(person, Teacher):
        return person.seats.all()
    return person.seats.filter(OPEN_TO_ITS_PUPIL)


def open_seat_of(person: Person) -> Seat | None:
    return _open(person.seats.all()).first()


def _open(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    """A check first, and then the latest."""
    is_check = Q(match__table__purpose=Table.Purpose.CHECK)
    seats = seats.filter(match__ended=None, left=False).alias(is_check=is_check)
    return seats.order_by("-is_check", "-match_id")
