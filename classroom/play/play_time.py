"""When play begins and ends, through pauses and added time. Nothing here is saved."""

from datetime import datetime, timedelta

from django.utils import timezone

from classroom.play.models import Lesson

FIELDS = ["length", "resumed", "paused", "play_began", "play_ended", "breaks", "tables_end"]
MOST_MINUTES = 90
ADDED_MINUTES = 5
# What is left where the teacher chooses a length that has been played already.
LEAST_LEFT = timedelta(minutes=1)


def begin(lesson: Lesson) -> None:
    if lesson.is_in_play:
        return
    lesson.play_began, lesson.play_ended = lesson.paused or timezone.now(), None
    lesson.breaks = timedelta()
    # A countdown that the teacher has set beforehand goes first.
    if lesson.minutes and not lesson.tables_end:
        set_left(lesson, timedelta(minutes=lesson.minutes))


def end(lesson: Lesson) -> None:
    if lesson.is_in_play:
        now = lesson.paused or timezone.now()
        lesson.play_ended = min(now, lesson.tables_end or now)
    lesson.paused = lesson.tables_end = None


def resume(lesson: Lesson) -> None:
    if not lesson.paused:
        return
    lesson.resumed = timezone.now()
    pause, lesson.paused = lesson.resumed - lesson.paused, None
    _put_off(lesson, pause)


def leave_out(lesson: Lesson, since: datetime, until: datetime) -> None:
    """As a pause, unless the teacher has paused or resumed meanwhile."""
    if not lesson.paused and not since < lesson.resumed <= until:
        _put_off(lesson, until - since)


def _put_off(lesson: Lesson, pause: timedelta) -> None:
    if lesson.is_in_play:
        lesson.breaks += pause
    if lesson.tables_end:
        lesson.tables_end += pause


def set_left(lesson: Lesson, left: timedelta | None) -> None:
    """Play that has ended goes on, where the lesson deals by itself."""
    now = lesson.paused or timezone.now()
    lesson.tables_end = now + left if left else None
    if left and lesson.play_ended and lesson.deals_itself:
        lesson.breaks += now - lesson.play_ended
        lesson.play_ended, lesson.resumed = None, timezone.now()


def add(lesson: Lesson) -> None:
    left = (lesson.time_left or timedelta()) + timedelta(minutes=ADDED_MINUTES)
    set_left(lesson, min(left, timedelta(minutes=MOST_MINUTES)))


def mark_of(lesson: Lesson) -> str:
    """It changes when time is added, and not when time runs out."""
    end = lesson.tables_end or lesson.play_ended
    return str(round(end.timestamp())) if end else ""


def set_length(lesson: Lesson, length: str) -> None:
    """What has been played counts towards a new length, unless it was dealt by hand."""
    before, dealt_itself = lesson.length, lesson.deals_itself
    lesson.length = length
    if length == before or not lesson.is_in_play or not (dealt_itself or lesson.deals_itself):
        return
    if not dealt_itself:
        lesson.play_began = lesson.tables_end = None
        begin(lesson)
    elif lesson.minutes:
        set_left(lesson, max(timedelta(minutes=lesson.minutes) - lesson.time_played, LEAST_LEFT))
    else:
        set_left(lesson, None)
