"""Whose moves someone may read."""

from django.db.models import Q, QuerySet

from classroom.play.access import Person
from classroom.play.models import Seat
from classroom.roster.access import pupils_taught_by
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
