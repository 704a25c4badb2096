"""A lesson's tables, with their matches and scores, in a fixed number of queries."""

from dataclasses import dataclass

from django.db.models import Prefetch

from classroom.play.models import Lesson, Match, Seat, Table
from classroom.play.results.standings import Standing, Standings, name_of_other, ranked


@dataclass(frozen=True)
class SeatRow:
    seat: Seat
    name: str
    standing: Standing


@dataclass(frozen=True)
class MatchRows:
    table: Table
    match: Match
    standings: Standings
    rows: list[SeatRow]


def tables_of(lesson: Lesson) -> list[MatchRows]:
    """Those being played first. One that counts for nothing is shown only if it ends a series."""
    seats = Prefetch("seats", Seat.objects.select_related("student", "teacher", "score"))
    matches = Match.objects.filter(table__lesson=lesson).select_related("table").defer("deal_json")
    found = [_rows_of(match) for match in matches.prefetch_related(seats).order_by("pk")]
    return sorted(
        filter(_is_shown, found), key=lambda one: (bool(one.match.ended), one.table.number)
    )


def _rows_of(match: Match) -> MatchRows:
    seats = list(match.seats.all())
    names = [seat.student.name if seat.student else name_of_other(seat) for seat in seats]
    order = ranked(
        [
            (seat.number, seat.score.points if hasattr(seat, "score") else None, seat.total)
            for seat in seats
        ]
    )
    rows = [SeatRow(seats[one.seat], names[one.seat], one) for one in order]
    return MatchRows(match.table, match, Standings(match.pk, order, match.plays_on), rows)


def _is_shown(one: MatchRows) -> bool:
    has_a_winner = not one.match.plays_on and any(row.place for row in one.standings.rows)
    return not one.match.ended or one.standings.counts or has_a_winner
