"""Whose play is exported, and from which days."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, TypeAlias

from django.db.models import F, Q, QuerySet

from classroom.play.models import Seat
from classroom.reports.progress.periods import DAY, start_of
from classroom.reports.progress.tracing import tries_of
from classroom.roster.models import Student

Try: TypeAlias = Mapping[str, Any]
"""The columns of an `Evidence` row, and `match_id`."""


@dataclass(frozen=True)
class Selection:
    pupils: Sequence[Student]
    first: date | None = None
    last: date | None = None

    @property
    def names(self) -> dict[int | None, str]:
        return {pupil.pk: pupil.name for pupil in self.pupils}

    def within_days(self, field: str) -> Q:
        days = Q()
        if self.first:
            days &= Q((f"{field}__gte", start_of(self.first)))
        if self.last:
            days &= Q((f"{field}__lt", start_of(self.last + DAY)))
        return days

    def seats(self) -> QuerySet[Seat]:
        """In finished matches, the oldest first."""
        seats = Seat.objects.filter(student__in=self.names, match__ended__isnull=False)
        in_days = seats.filter(self.within_days("match__started"))
        return in_days.order_by("match__started", "match_id", "number")

    def tries(self) -> Iterator[Try]:
        found = tries_of(self.pupils).filter(self.within_days("made")).order_by("made", "pk")
        yield from found.annotate(match_id=F("seat__match")).values()
