"""A lesson's matches, with their seats and what each pupil has tried."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Prefetch

from classroom.play.dashboard.following import SeatSoFar, Try, so_far
from classroom.play.models import Lesson, Match, Seat, Setup


@dataclass(frozen=True)
class Played:
    match: Match
    seats: list[tuple[Seat, SeatSoFar]]


def played_in(lesson: Lesson) -> list[Played]:
    """The oldest first. The deals and decks are large, and are read only when first needed."""
    seats = Prefetch("seats", Seat.objects.select_related("student", "score"))
    setups = Prefetch("table__setup", Setup.objects.defer("deck_json"))
    matches = Match.objects.filter(table__lesson=lesson).select_related("table").defer("deal_json")
    return [
        Played(match, list(zip(match.seats.all(), so_far(match), strict=True)))
        for match in matches.prefetch_related(seats, setups).order_by("pk")
    ]


def tries_by_pupil(played: list[Played]) -> dict[int, list[Try]]:
    tries: dict[int, list[Try]] = defaultdict(list)
    for one in played:
        for seat, progress in one.seats:
            if seat.student_id:
                tries[seat.student_id] += progress.tries
    return tries
