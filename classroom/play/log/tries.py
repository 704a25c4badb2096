"""The pupils' tries in a match, open or ended, counted from its log."""

from collections.abc import Iterator
from typing import NamedTuple

from classroom.play import models
from classroom.play.log import move_log
from classroom.play.log.learning import rows_for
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
    found = rows_for(seat.match_id, move_log.fold(seat.match).evidence())
    return [models.Evidence(**columns) for columns in found if columns["seat_id"] == seat.pk]
