"""Who may have a line to a table, and who may keep it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models import F, Q
from django.http import HttpRequest
from django.utils import timezone, translation

from classroom.play.access import Person, person_in, seat_of, seat_watched_by
from classroom.play.live.caller import Caller
from classroom.play.live.closing import Close
from classroom.play.long_lists import among
from classroom.play.models import Seat
from classroom.play.standings import names_in
from classroom.roster.models import Student


@dataclass(frozen=True)
class Ticket:
    caller: Caller
    person: Person
    seat: Seat
    names: tuple[str, ...]
    until: float
    """When a pupil's login runs out."""


def admit(caller: Caller) -> Ticket | Close:
    """The session is read afresh, since one that is kept in memory never sees a log-out."""
    if not caller.is_from_own_page:
        return Close.WRONG_ORIGIN
    request = HttpRequest()
    request.session = SessionStore(caller.session_key)
    person = person_in(request.session, auth.get_user(request))
    if person is None:
        return Close.NOT_LOGGED_IN
    if caller.is_player:
        seat = seat_of(person, caller.route["match_id"])
    else:
        seat = seat_watched_by(person, caller.route["seat_id"])
    # A tab that the last pupil left open must not send their moves in the next one's name.
    if seat is None or caller.shown_seat not in (None, str(seat.number)):
        return Close.NO_SEAT
    with translation.override(caller.language):
        names = names_in(seat.match)
    return Ticket(caller, person, seat, names, request.session.get("pupil", {}).get("until", 0))


def review(tickets: Sequence[Ticket]) -> list[Close | None]:
    """For each, why it no longer holds. Two queries clear all pupils for whom nothing changed."""
    keys = {ticket.caller.session_key or "" for ticket in tickets}
    sessions = Session.objects.filter(pk__in=among(keys), expire_date__gt=timezone.now())
    open_keys = set(sessions.values_list("pk", flat=True))
    seats = Seat.objects.filter(pk__in=among({ticket.seat.pk for ticket in tickets}))
    in_class = Q(student__classes=F("match__table__lesson__school_class"))
    enrolled = seats.filter(
        in_class | Q(match__table__lesson=None), student__classes__archived=False
    )
    digests = dict(enrolled.values_list("pk", "student__code_digest"))

    def why_void(ticket: Ticket) -> Close | None:
        if (
            isinstance(ticket.person, Student)
            and ticket.caller.session_key in open_keys
            and digests.get(ticket.seat.pk) == ticket.person.code_digest
            and time.time() < ticket.until
        ):
            return None
        again = admit(ticket.caller)
        return again if isinstance(again, Close) else None

    return [why_void(ticket) for ticket in tickets]
