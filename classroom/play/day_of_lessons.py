"""A teacher's lessons of today: those that are open, or ended since midnight."""

from django.db.models import Q, QuerySet

from classroom.accounts import pairing
from classroom.accounts.models import Teacher
from classroom.play.models import Lesson


def is_todays_lesson(teacher: Teacher, lesson_id: int) -> bool:
    return _todays(teacher).filter(pk=lesson_id).exists()


def is_todays_seat(teacher: Teacher, seat_id: int) -> bool:
    return _todays(teacher).filter(tables__matches__seats=seat_id).exists()


def _todays(teacher: Teacher) -> QuerySet[Lesson]:
    is_todays = Q(ended=None) | Q(ended__gte=pairing.start_of_day(teacher))
    return Lesson.objects.filter(is_todays, school_class__teachers=teacher)
