"""Who sits in a match, by the names that the table shows, and how it went for them."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from msgspec import Struct

from classroom.play.models import Match, Seat
from classroom.roster.names import short_names
from games.engine.scoring import places_by_points

# Bots are named for mathematicians, and are always shown as bots.
BOT_NAMES = (
    "Abel", "Sonja", "Gauss", "Emmy", "Euler", "Ada", "Lie",
    "Hypatia", "Fermat", "Maryam", "Pascal", "Sophie", "Cantor",
)  # fmt: skip


class Standing(Struct, frozen=True):
    seat: int
    place: int | None
    """By the totals in a series. None until someone has scored."""
    points: int | None
    """None in a match that counts for nothing."""
    total: int | None


class Standings(Struct, frozen=True):
    match_id: int
    rows: tuple[Standing, ...]
    """The best first."""
    plays_on: bool

    @property
    def is_series(self) -> bool:
        return any(row.total is not None for row in self.rows)

    @property
    def counts(self) -> bool:
        return any(row.points is not None for row in self.rows)


def names_in(match: Match) -> tuple[str, ...]:
    # A teacher sits only in a trial, which can afford a query more.
    return seat_names(list(match.seats.select_related("student")))


def seat_names(seats: Sequence[Seat]) -> tuple[str, ...]:
    pupils = short_names(seat.student for seat in seats if seat.student)
    return tuple(pupils[seat.student.pk] if seat.student else name_of_other(seat) for seat in seats)


def standings(match: Match) -> Standings:
    """Of a match that has ended, as they are now."""
    seats = Seat.objects.filter(match=match)
    found = list(seats.values_list("match__plays_on", "number", "score__points", "total"))
    return Standings(match.pk, ranked([row[1:] for row in found]), any(row[0] for row in found))


def ranked(seats: Sequence[tuple[int, int | None, int | None]]) -> tuple[Standing, ...]:
    """For each seat of a finished match, its number, points and total. The best come first."""
    totals = {seat: total for seat, _points, total in seats if total is not None}
    deciding = totals or {seat: points or 0 for seat, points, _total in seats}
    places = dict(zip(deciding, places_by_points(list(deciding.values())), strict=True))
    rows = (Standing(seat, places.get(seat), points, total) for seat, points, total in seats)
    return tuple(sorted(rows, key=lambda row: row.place or len(seats) + 1))


def name_of_other(seat: Seat) -> str:
    """For a seat that no pupil sits in."""
    if seat.teacher:
        return seat.teacher.get_short_name() or seat.teacher.username
    if seat.bot_strength:
        return _("%(name)s (bot)") % {"name": BOT_NAMES[seat.number % len(BOT_NAMES)]}
    return name_of_erased()


def name_of_erased() -> str:
    return _("A former player")
