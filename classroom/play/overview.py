"""A lesson's tables, with their matches and scores, in a fixed number of queries."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Prefetch

from classroom.play.models import Lesson, Match, Score, Seat, Table
from classroom.play.standings import seat_names


@dataclass(frozen=True)
class SeatRow:
    seat: Seat
    name: str
    score: Score | None
    total: int


@dataclass(frozen=True)
class MatchRows:
    table: Table
    match: Match
    rows: list[SeatRow]


def tables_of(lesson: Lesson) -> list[MatchRows]:
    """Those being played first."""
    seats = Prefetch("seats", Seat.objects.select_related("student", "teacher", "score"))
    matches = Match.objects.filter(table__lesson=lesson).select_related("table").defer("deal_json")
    totals: Counter[tuple[int, int]] = Counter()
    found = []
    for match in matches.prefetch_related(seats).order_by("table_id", "number"):
        rows = []
        sitting = list(match.seats.all())
        for seat, name in zip(sitting, seat_names(sitting), strict=True):
            score = getattr(seat, "score", None)
            totals[match.table_id, seat.number] += score.points if score else 0
            full_name = seat.student.name if seat.student else name
            rows.append(SeatRow(seat, full_name, score, totals[match.table_id, seat.number]))
        rows.sort(key=lambda row: row.score.place if row.score else 0)
        found.append(MatchRows(match.table, match, rows))
    return sorted(found, key=lambda rows: rows.match.ended is not None)
