"""Who may open a connection to a table, and who may keep it."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils import translation

from classroom.accounts import transport
from classroom.accounts.models import Teacher
from classroom.live.close_codes import CloseCode
from classroom.live.handshake import Handshake
from classroom.live.sessions import people_with
from classroom.play.access import is_todays_seat, seat_of, seat_watched_by, seats_of_pupils
from classroom.play.models import Seat
from classroom.play.results.standings import names_in
from classroom.roster.access import Person
from classroom.roster.models import Student


@dataclass(frozen=True)
class Authorization:
    handshake: Handshake
    person: Person
    seat: Seat
    names: tuple[str, ...]


def authorize(handshake: Handshake) -> Authorization | CloseCode:
    if not handshake.is_from_own_page:
        return CloseCode.WRONG_ORIGIN
    [person] = people_with([handshake.session_key])
    if person is None or (
        isinstance(person, Teacher) and not transport.may_carry(person, handshake.is_private)
    ):
        return CloseCode.NOT_LOGGED_IN
    seat = _seat_asked_for(person, handshake)
    # A tab that the last pupil left open must not send their moves in the next one's name.
    if seat is None or handshake.shown_seat not in (None, str(seat.number)):
        return CloseCode.NO_SEAT
    with translation.override(handshake.language):
        return Authorization(handshake, person, seat, names_in(seat.match))


def recheck(granted: Sequence[Authorization]) -> list[CloseCode | None]:
    """For each, why it no longer holds. Any number of pupils take three queries."""
    people = people_with([one.handshake.session_key for one in granted])
    pupil_at = seats_of_pupils([one.seat.pk for one in granted])

    def why_not(one: Authorization, person: Person | None) -> CloseCode | None:
        if person is None:
            return CloseCode.NOT_LOGGED_IN
        if isinstance(person, Student):
            return None if pupil_at.get(one.seat.pk) == person.pk else CloseCode.NO_SEAT
        return None if _seat_asked_for(person, one.handshake) else CloseCode.NO_SEAT

    return list(map(why_not, granted, people))


def _seat_asked_for(person: Person, handshake: Handshake) -> Seat | None:
    if isinstance(person, Teacher) and person.is_paired and not _watches_today(person, handshake):
        return None
    if handshake.is_player:
        return seat_of(person, handshake.route["match_id"])
    return seat_watched_by(person, handshake.route["seat_id"])


def _watches_today(teacher: Teacher, handshake: Handshake) -> bool:
    return not handshake.is_player and is_todays_seat(teacher, handshake.route["seat_id"])
