"""Moves that someone else made under a pupil's name."""

from datetime import datetime

from django.db.models import Q

from classroom.play.locks import lock_tables_of
from classroom.play.log import days
from classroom.play.models import Evidence, Move, Seat


def disown_moves(pupil_id: int, since: datetime) -> None:
    """In a transaction. They stay in the logs as a bot's would, and are no tries of the pupil's."""
    seats = list(
        Seat.objects.filter(Q(match__ended=None) | Q(match__ended__gte=since), student=pupil_id)
    )
    lock_tables_of(seat.match_id for seat in seats)
    for seat in seats:
        Move.objects.filter(match=seat.match_id, seat=seat.number, stored__gte=since).update(
            token=""
        )
    tries = Q(seat__in=seats, made__gte=since)
    had = days.days_in(tries)
    Evidence.objects.filter(tries).delete()
    days.sum_up(had)
