"""A lesson's clock stands still while the server is down or asleep."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from classroom.play import lessons
from classroom.play.attendance import around
from classroom.play.locks import lock_class
from classroom.play.models import Lesson

# A longer gap between two looks is a server that was down or asleep, or a clock that was set.
NOTED_EVERY, LONGEST_GAP = timedelta(seconds=3), timedelta(seconds=10)


def keep_time() -> None:
    """The time that was lost is given back before anything is found to be overdue."""
    now = timezone.now()
    still_open = Lesson.objects.filter(ended=None)
    due = list(still_open.filter(Q(watched=None) | ~Q(watched__range=around(now, NOTED_EVERY))))
    for lesson in due:
        if lesson.watched and LONGEST_GAP < abs(now - lesson.watched) < lessons.FORGOTTEN_AFTER:
            _give_back(lesson, lesson.watched, now)
    if due:
        still_open.update(watched=now)
    lessons.end_overdue()


@transaction.atomic
def _give_back(lesson: Lesson, since: datetime, now: datetime) -> None:
    lock_class(lesson.school_class_id)
    # Another process may have been first.
    if Lesson.objects.filter(pk=lesson.pk, ended=None, watched=since).update(watched=now):
        lessons.leave_out(lesson, since, now)
