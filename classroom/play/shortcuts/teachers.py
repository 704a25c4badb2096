"""Shortcuts for the dashboard and the projector."""

import time
from functools import lru_cache

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.utils import timezone, translation

from classroom.accounts.models import Teacher
from classroom.play.dashboard.board import Board
from classroom.play.dashboard.parts import Parts
from classroom.play.dashboard.stored import aware, rows
from classroom.play.models import Lesson, Setup
from classroom.play.shortcuts.asking import Answer, Poll, session_in
from classroom.roster import guessing

OPEN_LESSON = """
    SELECT session.session_data, teacher.id, teacher.password,
        lesson.school_class_id, setup.game_id, lesson.resumed, lesson.paused, lesson.tables_end
    FROM django_session session, play_lesson lesson
    JOIN play_setup setup ON setup.id = lesson.setup_id
    JOIN roster_schoolclass_teachers taught ON taught.schoolclass_id = lesson.school_class_id
    JOIN accounts_teacher teacher ON teacher.id = taught.teacher_id AND teacher.is_active
    WHERE session.session_key = %s AND session.expire_date > %s
        AND lesson.id = %s AND lesson.ended IS NULL
"""
SECONDS_BETWEEN_LOOKS_AT_LOGINS = 5

_logins_open_until = 0.0


def dashboard(poll: Poll, lesson_id: int) -> Answer:
    if poll.seen is None or not (lesson := _open_lesson(poll, lesson_id)):
        return None
    with translation.override(poll.language):
        return Parts(Board(lesson), are_logins_paused=_are_logins_paused()).news(poll.seen)


def _open_lesson(poll: Poll, lesson_id: int) -> Lesson | None:
    """With only the fields that a board reads. There is a row for each teacher of the class."""
    for row in rows(OPEN_LESSON, poll.session_key, timezone.now(), lesson_id):
        session_data, teacher_id, password, class_id, game_id, *times = row
        if _is_signed_in(session_data, teacher_id, password):
            resumed, paused, tables_end = (moment and aware(moment) for moment in times)
            return Lesson(
                pk=lesson_id,
                school_class_id=class_id,
                setup=Setup(game_id=game_id),
                resumed=resumed,
                paused=paused,
                tables_end=tables_end,
            )
    return None


@lru_cache(maxsize=512)
def _is_signed_in(session_data: str, teacher_id: int, password: str) -> bool:
    """As Django has it, a new password ends the logins that were made with the old one."""
    session = session_in(session_data)
    login = str(teacher_id), Teacher(password=password).get_session_auth_hash()
    return (session.get(SESSION_KEY), session.get(HASH_SESSION_KEY)) == login


def _are_logins_paused() -> bool:
    """A no is kept for a moment, for all dashboards, since finding out costs more than a board."""
    global _logins_open_until
    if time.monotonic() < _logins_open_until:
        return False
    if guessing.stops_anyone():
        return True
    _logins_open_until = time.monotonic() + SECONDS_BETWEEN_LOOKS_AT_LOGINS
    return False
