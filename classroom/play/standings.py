"""Who sits in a match, by the names that the table shows, and how it went for them."""

from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _
from msgspec import Struct

from classroom.play.models import Match, Seat
from classroom.roster.names import short_names
from classroom.ui import plain_sql

# Bots are named for mathematicians, and are always shown as bots.
BOT_NAMES = (
    "Abel", "Sonja", "Gauss", "Emmy", "Euler", "Ada", "Lie",
    "Hypatia", "Fermat", "Maryam", "Pascal", "Sophie", "Cantor",
)  # fmt: skip
# Written out because a match's last move waits for it.
SCORES = """
    SELECT m.number, m.ended IS NULL, seat.number, score.place, score.points
    FROM play_match m JOIN play_seat seat ON seat.match_id = m.id
    LEFT JOIN play_score score ON score.seat_id = seat.id
    WHERE m.table_id = %s ORDER BY seat.number
"""


class Standing(Struct, frozen=True):
    seat: int
    place: int
    points: int
    total: int


class Standings(Struct, frozen=True):
    rows: tuple[Standing, ...]
    """The best first."""
    is_series: bool
    plays_on: bool


def names_in(match: Match) -> tuple[str, ...]:
    return seat_names(list(match.seats.select_related("student", "teacher")))


def seat_names(seats: Sequence[Seat]) -> tuple[str, ...]:
    pupils = short_names(seat.student for seat in seats if seat.student)
    return tuple(pupils[seat.student.pk] if seat.student else name_of_other(seat) for seat in seats)


def standings(match: Match) -> Standings | None:
    scores, totals, later = [], Counter[int](), set()
    for number, is_open, seat, place, points in plain_sql.rows(SCORES, match.table_id):
        if number > match.number:
            later.add(bool(is_open))
        elif place is not None:
            totals[seat] += points
            scores += [(seat, place, points)] if number == match.number else []
    if not scores:
        return None
    rows = [Standing(seat, place, points, totals[seat]) for seat, place, points in scores]
    plays_on, is_series = any(later), bool(later) or match.number > 1
    rows.sort(key=lambda row: (-row.total if is_series else 0, row.place))
    return Standings(tuple(rows), is_series, plays_on)


def name_of_other(seat: Seat) -> str:
    """For a seat that no pupil sits in."""
    if seat.teacher:
        return seat.teacher.get_short_name() or seat.teacher.username
    if seat.bot_strength or seat.left:
        return _("%(name)s (bot)") % {"name": BOT_NAMES[seat.number % len(BOT_NAMES)]}
    return _("A former player")
