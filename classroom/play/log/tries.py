"""The pupils' tries in a match, open or ended, counted from its log."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import msgspec
from django.db.models import QuerySet
from django.utils import timezone

from classroom.play import models
from classroom.play.log import move_log
from classroom.play.log.learning import columns_of, source_of
from classroom.play.models import Match, Move, Seat
from games.learning.evidence import Evidence


class Tried(NamedTuple):
    pupil_id: int
    seat: Seat
    move: Move
    evidence: Evidence


def tries_in(match: Match) -> Iterator[Tried]:
    """The same that are stored when it ends. A bot's moves have no token, and are left out."""
    seats = {seat.number: seat for seat in match.seats.all()}
    log = list(match.moves.all())
    for number, seat, found in move_log.fold(match, log).evidence():
        if (pupil := seats[seat].student_id) and log[number].token:
            yield Tried(pupil, seats[seat], log[number], found)


def unstored_tries(seat: Seat) -> list[models.Evidence]:
    """The rows that a seat would get if its match ended now."""
    return [row for row in _rows_from_log(seat.match) if row.seat_id == seat.pk]


def tries_of_matches(matches: QuerySet[Match]) -> list[models.Evidence]:
    """The oldest first, in a fixed number of queries. An open match's are read from its log."""
    playing = matches.filter(ended=None).select_related("table__setup")
    unended = list(playing.prefetch_related("seats", "moves"))
    found = list(
        models.Evidence.objects.filter(seat__match__in=matches.values("pk")).order_by("pk")
    )
    stored = {row.seat_id for row in found}
    for match in unended:
        # It has ended between the queries.
        if any(seat.pk in stored for seat in match.seats.all()):
            continue
        # Its own table reports a damaged log.
        with suppress(msgspec.DecodeError):
            found += _rows_from_log(match)
    return sorted(found, key=lambda row: row.made)


def _rows_from_log(match: Match) -> list[models.Evidence]:
    setup = match.table.setup
    return [
        models.Evidence(
            student_id=pupil,
            seat_id=seat.pk,
            move_number=move.number,
            made=move.stored,
            day=timezone.localdate(move.stored),
            **columns_of(found, source_of(setup.deck_json, setup.stock_id)),
        )
        for pupil, seat, move, found in tries_in(match)
    ]
