"""How a series of matches to a target ended for each player."""

from itertools import groupby
from operator import itemgetter

from django.db.models import QuerySet

from classroom.play.models import Seat
from classroom.play.results.standings import ranked


def final_places(seats: QuerySet[Seat]) -> dict[int, int | None]:
    """By the seat's id, in those of the seats' matches that ended a series."""
    last = Seat.objects.filter(match__in=seats.values("match"), match__plays_on=False)
    last = last.exclude(match__ended=None).exclude(total=None).order_by("match_id")
    return {
        row.seat: row.place
        for _match, found in groupby(last.values_list("match", "pk", "total"), itemgetter(0))
        for row in ranked([(pk, None, total) for _match, pk, total in found])
    }
