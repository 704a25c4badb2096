"""The weeks, or runs of weeks, into which a chart divides time."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from math import ceil

from django.utils import timezone

MOST_PERIODS = 12
DAY = timedelta(days=1)


@dataclass(frozen=True)
class Period:
    first: date
    last: date

    @property
    def weeks(self) -> int:
        return (self.last + DAY - self.first).days // 7


def periods_over(first: date, last: date) -> list[Period]:
    """Of equal length, each from a Monday to a Sunday."""
    monday = first - first.weekday() * DAY
    weeks = (last - monday).days // 7 + 1
    length = ceil(weeks / MOST_PERIODS)
    starts = (monday + timedelta(weeks=week) for week in range(0, weeks, length))
    return [Period(start, start + timedelta(weeks=length) - DAY) for start in starts]


def start_of(day: date) -> datetime:
    """Midnight at the school."""
    return datetime.combine(day, time(), timezone.get_current_timezone())
