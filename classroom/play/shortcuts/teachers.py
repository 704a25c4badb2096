"""Shortcuts for the dashboard and the projector."""

import time
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.utils import timezone, translation

from classroom.accounts.models import Teacher
from classroom.db.raw_sql import aware, rows
from classroom.play.dashboard.board import Board
from classroom.play.dashboard.parts import Parts
from classroom.play.dashboard.roll_call import roll_call
from classroom.play.models import Lesson, Setup
from classroom.play.shortcuts.asking import NOTHING_NEW, Answers, Poll, session_in
from classroom.roster import guessing
from classroom.roster.models import SchoolClass

OPEN_LESSON = """
    SELECT session.session_data, teacher.id, teacher.password,
        lesson.school_class_id, class.name, setup.id, setup.game_id,
        lesson.resumed, lesson.paused, lesson.tables_end
    FROM django_session session, play_lesson lesson
    JOIN play_setup setup ON setup.id = lesson.setup_id
    JOIN roster_schoolclass class ON class.id = lesson.school_class_id
    JOIN roster_schoolclass_teachers taught ON taught.schoolclass_id = lesson.school_class_id
    JOIN accounts_teacher teacher ON teacher.id = taught.teacher_id AND teacher.is_active
    WHERE session.session_key = %s AND session.expire_date > %s
        AND lesson.id = %s AND lesson.ended IS NULL
"""
SECONDS_BETWEEN_LOOKS_AT_LOGINS = 5
# While tables play, the rounds in between read only the new moves.
ROUNDS_OF_FIGURES = 2

_logins_open_until = 0.0


class OpenLesson(NamedTuple):
    class_id: int
    class_name: str
    setup_id: int
    game_id: str
    resumed: datetime
    paused: datetime | None
    tables_end: datetime | None


def dashboard(poll: Poll, lesson_id: int) -> Answers:
    seen = poll.seen
    while seen is not None and (found := _open_lesson(poll, lesson_id)):
        with translation.override(poll.language):
            board = Board(_as_model(found, lesson_id))
            parts = Parts(board, are_logins_paused=_are_logins_paused())
            news, seen = parts.news(seen), parts.seen
        yield news
        for _round in range(ROUNDS_OF_FIGURES if board.is_playing else 0):
            if _open_lesson(poll, lesson_id) != found:
                break
            board.catch_up()
            yield parts.figures()


def join(poll: Poll, lesson_id: int) -> Answers:
    found = _open_lesson(poll, lesson_id) if poll.seen else None
    if found and poll.seen == roll_call(found.class_id):
        yield NOTHING_NEW


def _open_lesson(poll: Poll, lesson_id: int) -> OpenLesson | None:
    """If the poll is one of its teachers'. There is a row for each of them."""
    for row in rows(OPEN_LESSON, poll.session_key, timezone.now(), lesson_id):
        if _is_signed_in(*row[:3]):
            return OpenLesson(*row[3:])
    return None


def _as_model(found: OpenLesson, lesson_id: int) -> Lesson:
    """With only the fields that a board reads."""
    return Lesson(
        pk=lesson_id,
        school_class=SchoolClass(pk=found.class_id, name=found.class_name),
        # The deck is deferred, and is read only when a page needs a new heading.
        setup=Setup.from_db("default", ["id", "game_id"], [found.setup_id, found.game_id]),
        resumed=aware(found.resumed),
        paused=found.paused and aware(found.paused),
        tables_end=found.tables_end and aware(found.tables_end),
    )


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
