"""Who may have a line to a table, and who may keep it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest
from django.utils import timezone, translation

from classroom.db.raw_sql import marks, rows
from classroom.live.close_codes import CloseCode
from classroom.live.handshake import Handshake
from classroom.play.access import Person, person_in, seat_of, seat_watched_by
from classroom.play.models import Seat
from classroom.play.results.standings import names_in
from classroom.roster.models import Student

# Written out because they run all the time for everyone who plays, in short stretches.
REVIEWED_AT_A_TIME = 100
OPEN_SESSIONS = """
    SELECT session_key FROM django_session WHERE expire_date > %s AND session_key IN ({})
"""
DIGESTS_OF_THE_ENROLLED = """
    SELECT seat.id, pupil.code_digest FROM play_seat seat
    JOIN roster_student pupil ON pupil.id = seat.student_id
    JOIN roster_student_classes member ON member.student_id = pupil.id
    JOIN roster_schoolclass class ON class.id = member.schoolclass_id AND NOT class.archived
    JOIN play_match m ON m.id = seat.match_id JOIN play_table t ON t.id = m.table_id
    LEFT JOIN play_lesson lesson ON lesson.id = t.lesson_id
    WHERE seat.id IN ({}) AND (lesson.id IS NULL OR lesson.school_class_id = class.id)
"""


@dataclass(frozen=True)
class Authorization:
    handshake: Handshake
    person: Person
    seat: Seat
    names: tuple[str, ...]
    until: float
    """When a pupil's login runs out."""


def authorize(handshake: Handshake) -> Authorization | CloseCode:
    """The session is read afresh, since one that is kept in memory never sees a log-out."""
    if not handshake.is_from_own_page:
        return CloseCode.WRONG_ORIGIN
    request = HttpRequest()
    request.session = SessionStore(handshake.session_key)
    person = person_in(request.session, auth.get_user(request))
    if person is None:
        return CloseCode.NOT_LOGGED_IN
    if handshake.is_player:
        seat = seat_of(person, handshake.route["match_id"])
    else:
        seat = seat_watched_by(person, handshake.route["seat_id"])
    # A tab that the last pupil left open must not send their moves in the next one's name.
    if seat is None or handshake.shown_seat not in (None, str(seat.number)):
        return CloseCode.NO_SEAT
    with translation.override(handshake.language):
        names = names_in(seat.match)
    return Authorization(
        handshake, person, seat, names, request.session.get("pupil", {}).get("until", 0)
    )


def recheck(granted: Sequence[Authorization]) -> list[CloseCode | None]:
    """For each, why it no longer holds."""
    starts = range(0, len(granted), REVIEWED_AT_A_TIME)
    return [why for start in starts for why in _review(granted[start : start + REVIEWED_AT_A_TIME])]


def _review(granted: Sequence[Authorization]) -> list[CloseCode | None]:
    """Two queries clear all pupils for whom nothing changed."""
    keys = {one.handshake.session_key or "" for one in granted}
    open_keys = {key for (key,) in rows(OPEN_SESSIONS.format(marks(keys)), timezone.now(), *keys)}
    seats = {one.seat.pk for one in granted}
    digests = dict(rows(DIGESTS_OF_THE_ENROLLED.format(marks(seats)), *seats))

    def why_void(one: Authorization) -> CloseCode | None:
        if (
            isinstance(one.person, Student)
            and one.handshake.session_key in open_keys
            and digests.get(one.seat.pk) == one.person.code_digest
            and time.time() < one.until
        ):
            return None
        again = authorize(one.handshake)
        return again if isinstance(again, CloseCode) else None

    return [why_void(one) for one in granted]
