"""Playing to a target: a series of matches, whose points are each pupil's own.

A seat's `total` is what it has in the series. Its pupil takes `kept` to their next match.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence

from django.db.models import QuerySet

from classroom.play.models import Lesson, Match, Seat

PlaysOn = Callable[[Sequence[int]], bool]
"""Whether these totals leave a table short of its target."""


def add_points(match_id: int, points: Sequence[int], plays_on: PlaysOn, *, deal_next: bool) -> None:
    """In the transaction that ends the match. A pupil who has left it neither gains nor wins."""
    if not (seats := list(Seat.objects.filter(match=match_id).exclude(total=None))):
        return
    for seat in seats:
        seat.total = None if seat.left else seat.kept + points[seat.number]
    totals = {seat: seat.total for seat in seats if seat.total is not None}
    goes_on = bool(totals) and plays_on(list(totals.values()))
    for seat, total in totals.items():
        seat.kept = total if goes_on else 0
    Seat.objects.bulk_update(seats, ["total", "kept"])
    Match.objects.filter(pk=match_id).update(plays_on=goes_on, next_is_due=goes_on and deal_next)


def end(last_matches: QuerySet[Match]) -> None:
    """The totals after these matches are final, and their pupils start afresh."""
    match_ids = list(last_matches.filter(plays_on=True).values_list("pk", flat=True))
    Seat.objects.filter(match__in=match_ids).exclude(total=None).update(kept=0)
    Match.objects.filter(pk__in=match_ids).update(plays_on=False, next_is_due=False)


def end_all(lesson: Lesson) -> None:
    """At each table, and for those who were sent from theirs and have not played since."""
    seats = Seat.objects.filter(match__table__lesson=lesson)
    played = list(seats.exclude(student=None).order_by("match_id").values_list("student", "match"))
    latest = dict(played)
    has_moved_on: dict[int, bool] = defaultdict(bool)
    for pupil, match in played:
        has_moved_on[match] |= latest[pupil] != match
    end(Match.objects.filter(pk__in=[match for match, moved in has_moved_on.items() if not moved]))
    end(Match.objects.filter(table__plan__lesson=lesson))
    seats.filter(kept__gt=0).update(kept=0)
