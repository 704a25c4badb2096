"""Whose moves someone may read."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from classroom.play.models import Match, Seat
from classroom.play.results.standings import names_in
from classroom.roster.access import Person, pupils_taught_by
from classroom.roster.models import Student


def seats_readable_by(person: Person) -> QuerySet[Seat]:
    """A history gives each card's simplest form, so a pupil gets theirs after the match."""
    seats = Seat.objects.select_related("match__table__setup", "student", "score")
    seats = seats.defer("match__deal_json").order_by("-match_id", "number")
    if isinstance(person, Student):
        return seats.filter(student=person, match__ended__isnull=False)
    return seats.filter(
        Q(teacher=person)
        | Q(student__in=pupils_taught_by(person))
        | Q(match__table__lesson__school_class__in=person.classes.all())
    )


@dataclass(frozen=True)
class Players:
    """A match's seats, as far as one reader may know them."""

    names: tuple[str, ...]
    are_all_open: bool
    """Whether every seat's hand and answers may be shown."""


def players_seen_by(person: Person, match: Match) -> Players:
    """A pupil who changes class brings their matches along, but not their old classmates."""
    names = names_in(match)
    if isinstance(person, Student):
        return Players(names, are_all_open=False)
    others = match.seats.exclude(student=None).exclude(
        pk__in=seats_readable_by(person).values("pk")
    )
    hidden = set(others.values_list("number", flat=True))
    shown = tuple(
        _("Player %(number)s") % {"number": number + 1} if number in hidden else name
        for number, name in enumerate(names)
    )
    return Players(shown, are_all_open=not hidden)
