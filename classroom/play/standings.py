"""Who sits in a match, by the names that the table shows, and how it went for them."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from msgspec import Struct

from classroom.play.matches import totals_after
from classroom.play.models import Match, Seat
from classroom.roster.names import short_names

# Bots are named for mathematicians, and are always shown as bots.
BOT_NAMES = (
    "Abel", "Sonja", "Gauss", "Emmy", "Euler", "Ada", "Lie",
    "Hypatia", "Fermat", "Maryam", "Pascal", "Sophie", "Cantor",
)  # fmt: skip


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
    seats = match.seats.filter(score__isnull=False).select_related("score")
    if not seats:
        return None
    totals = totals_after(match)
    rows = [Standing(s.number, s.score.place, s.score.points, totals[s.number]) for s in seats]
    later = list(
        match.table.matches.filter(number__gt=match.number).values_list("ended", flat=True)
    )
    plays_on, is_series = None in later, bool(later) or match.number > 1
    rows.sort(key=lambda row: (-row.total if is_series else 0, row.place))
    return Standings(tuple(rows), is_series, plays_on)


def name_of_other(seat: Seat) -> str:
    """For a seat that no pupil sits in."""
    if seat.teacher:
        return seat.teacher.get_short_name() or seat.teacher.username
    if seat.bot_strength or seat.left:
        return _("%(name)s (bot)") % {"name": BOT_NAMES[seat.number % len(BOT_NAMES)]}
    return _("A former player")
