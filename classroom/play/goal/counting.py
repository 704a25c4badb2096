"""The right first tries of a lesson's pupils, in finished and open matches."""

from collections import defaultdict
from datetime import datetime
from functools import lru_cache

from django.db.models import BooleanField, Count, ExpressionWrapper, OuterRef, Q, Subquery
from django.utils import timezone
from msgspec import Struct

from classroom.play.attendance import PRESENT_FOR
from classroom.play.dashboard import stored
from classroom.play.dashboard.following import Follower, follow
from classroom.play.goal.sizing import USUAL_PACE
from classroom.play.models import Evidence, Lesson, Move, Seat
from games.learning.evidence import Kind

WORKED_OUT = (Kind.TYPED, Kind.CHOSEN)
EARLIER_LESSONS = 3
# In pupil-minutes, so that a short trial says little of a class.
WEIGHT_OF_USUAL_PACE = 15


class Sitting(Struct, frozen=True):
    """A pupil's time in one match."""

    pupil: int
    began: datetime
    ended: datetime | None
    right: tuple[datetime, ...]
    is_away: bool
    """A bot has taken over."""


def sittings_in(lesson: Lesson) -> list[Sitting]:
    """Without those who were dealt in and never came."""
    # Before the seats, so that a match which ends in between is counted once.
    followers = {} if lesson.ended else _followers(lesson)
    seen_since = Q(student__last_seen__gte=lesson.started - PRESENT_FOR)
    came = ExpressionWrapper(seen_since, BooleanField())
    seats = Seat.objects.filter(match__table__lesson=lesson, student__isnull=False).order_by("pk")
    rows = list(
        seats.values_list(
            "pk", "student", "match__started", "match__ended", "match", "number", "stand_in", came
        )
    )
    finished = _right_at(tuple(row[:3] for row in rows if row[3]))
    found = []
    for pk, pupil, began, ended, match, number, is_away, has_come in rows:
        is_followed = not ended and match in followers
        right = followers[match].seats[number].right if is_followed else finished.get(pk, ())
        if right or has_come:
            # When the bot took over is not stored.
            until = max(right, default=began) if is_away else ended
            found.append(Sitting(pupil, began, until, right, is_away))
    return found


def _followers(lesson: Lesson) -> dict[int, Follower]:
    """The dashboard's own, so that a move is folded once for both."""
    matches = [match for _plan, match in stored.plans(lesson.pk) if match]
    seats = stored.seats([match.pk for match in matches], timezone.now())
    return follow(lesson.pk, {match: seats[match.pk] for match in matches})


@lru_cache(maxsize=64)
def _right_at(seats: tuple[tuple[int, int, datetime], ...]) -> dict[int, tuple[datetime, ...]]:
    """By finished seat. An id alone is no key, since it is given out again after a rollback."""
    rows = Evidence.objects.filter(
        seat__in=[seat[0] for seat in seats], right=True, kind__in=WORKED_OUT
    )
    found = defaultdict(list)
    for seat, made in rows.values_list("seat", "made"):
        found[seat].append(made)
    return {seat: tuple(times) for seat, times in found.items()}


def earlier_pace(lesson: Lesson) -> float:
    """Right first tries a pupil-minute, the last times that the class worked at this game."""
    earlier = Lesson.objects.filter(
        school_class=lesson.school_class_id, pk__lt=lesson.pk, play_began__isnull=False
    )
    tries = Evidence.objects.filter(
        seat__match__table__lesson__in=earlier.values("pk")[: 3 * EARLIER_LESSONS],
        seat__match__table__setup__game_id=lesson.setup.game_id,
        kind__in=WORKED_OUT,
    )
    matches = set(tries.values_list("seat__match__table__lesson", "seat__match").distinct())
    latest = sorted({played_in for played_in, _match in matches})[-EARLIER_LESSONS:]
    seats = Seat.objects.filter(
        match__in=[match for played_in, match in matches if played_in in latest],
        student__isnull=False,
        stand_in=False,
    )
    # Table time, which leaves out pauses.
    last_move = Move.objects.filter(match=OuterRef("match")).order_by("-number")
    rows = seats.annotate(
        right=Count("evidence", filter=Q(evidence__right=True, evidence__kind__in=WORKED_OUT)),
        ms=Subquery(last_move.values("table_ms")[:1]),
    ).values_list("right", "ms")
    right: int = sum(right for right, _ms in rows)
    minutes: float = sum(ms for _right, ms in rows) / 60_000
    return (right + USUAL_PACE * WEIGHT_OF_USUAL_PACE) / (minutes + WEIGHT_OF_USUAL_PACE)
