"""Shortcuts for pupils who wait for a table: at their own page, or at one that has finished."""

import time
from typing import NamedTuple

from django.contrib.auth import SESSION_KEY
from django.utils import timezone

from classroom.play.attendance import NOTED_EVERY, around
from classroom.play.shortcuts.asking import NOTHING_NEW, Answers, Poll, session_in
from classroom.ui.plain_sql import rows

SESSION = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"
# A row for each of the pupil's classes, the latest lesson first. There is none for a pupil whose
# presence is due to be noted, which the view does.
WAITING = """
    SELECT lesson.setup_id, (
        SELECT COUNT(*) FROM play_seat seat
        JOIN play_match m ON m.id = seat.match_id AND m.ended IS NULL
        JOIN play_table t ON t.id = m.table_id
        WHERE seat.student_id = pupil.id AND NOT seat."left" AND (%s OR t.lesson_id IS NOT NULL)
    )
    FROM roster_student pupil JOIN roster_student_classes member ON member.student_id = pupil.id
    JOIN roster_schoolclass class ON class.id = member.schoolclass_id AND NOT class.archived
    LEFT JOIN play_lesson lesson ON lesson.school_class_id = class.id AND lesson.ended IS NULL
    WHERE pupil.code_digest = %s AND pupil.last_seen BETWEEN %s AND %s
    ORDER BY lesson.started DESC NULLS LAST
"""


class Waiting(NamedTuple):
    setup_id: int | None
    """Of the lesson that is open."""
    seats: int


def home(poll: Poll) -> Answers:
    found = _waiting(poll, with_own_matches=False) if poll.seen else None
    if found and not found.seats and poll.seen == str(found.setup_id or 0):
        yield NOTHING_NEW


def next_table(poll: Poll) -> Answers:
    if (found := _waiting(poll, with_own_matches=True)) and not found.seats:
        yield {"url": None}


def _waiting(poll: Poll, *, with_own_matches: bool) -> Waiting | None:
    now = timezone.now()
    stored = rows(SESSION, poll.session_key, now)
    session = session_in(stored[0][0]) if stored else {}
    login = session.get("pupil")
    if not login or time.time() >= login["until"] or SESSION_KEY in session:
        return None
    found = rows(WAITING, with_own_matches, login["digest"], *around(now, NOTED_EVERY))
    return Waiting(*found[0]) if found else None
