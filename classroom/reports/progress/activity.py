"""Who has hardly played in a period."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from statistics import median
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.reports.export.forms import DaysForm
from classroom.reports.progress.tracing import Progress
from games.learning.mastery import ENOUGH_TRIES

# Of the class's median number of tries.
HARDLY_PLAYED_BELOW = 1 / 3


class PeriodForm(DaysForm):
    """Without a query it is the last four weeks. An empty day sets no limit."""

    def __init__(self, query: Any) -> None:
        asks = "first" in query or "last" in query
        super().__init__(query if asks else {"first": _days_back(28)})

    @property
    def usual_periods(self) -> list[tuple[Any, str, bool]]:
        """The name and first day of each, and whether it is the one shown."""
        shown = self.data.get("first") or "", self.data.get("last") or ""
        periods = [
            (_("Last seven days"), _days_back(7)),
            (_("Last four weeks"), _days_back(28)),
            (_("From the start"), ""),
        ]
        return [(name, first, shown == (first, "")) for name, first in periods]


def _days_back(days: int) -> str:
    """Today is one of them."""
    return (timezone.localdate() - timedelta(days=days - 1)).isoformat()


class Played(NamedTuple):
    in_period: Progress
    last_try: date | None
    """Up to the period's end."""


@dataclass(frozen=True)
class Activity:
    pupils: Sequence[Progress]
    first: date | None = None
    last: date | None = None

    @cached_property
    def _played(self) -> list[Played]:
        return [
            Played(one.between(self.first, self.last), one.between(None, self.last).last_try)
            for one in self.pupils
        ]

    @property
    def has_anyone_played(self) -> bool:
        return any(one.in_period.tries for one in self._played)

    @property
    def usual_tries(self) -> int:
        return round(median(one.in_period.tries for one in self._played))

    @property
    def hardly_played(self) -> list[Played]:
        """The fewest tries first."""
        least = max(ENOUGH_TRIES, self.usual_tries * HARDLY_PLAYED_BELOW)
        found = (one for one in self._played if one.in_period.tries < least)
        return sorted(found, key=lambda one: one.in_period.tries)

    @property
    def query(self) -> str:
        """For a link to the period's tries."""
        return f"&from={self.first or ''}&to={self.last or ''}"
