"""Each pupil's days of tries, gathered into skills and periods."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from statistics import median

from django.db.models import Q, QuerySet

from classroom.play.log.days import DatedDay, days_of
from classroom.play.models import Evidence
from classroom.reports.progress.periods import Period, periods_over
from classroom.reports.progress.stages import SkillProgress
from classroom.roster.models import Student
from games.kinds.books import SKILLS
from games.learning.habits import habits_of
from games.learning.mastery import ENOUGH_TRIES


@dataclass(slots=True)
class Tally:
    tries: int = 0
    right: int = 0
    times: list[int] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        self.tries += other.tries
        self.right += other.right
        self.times += other.times

    @property
    def percent_right(self) -> int | None:
        return round(100 * self.right / self.tries) if self.tries >= ENOUGH_TRIES else None

    @property
    def usual_ms(self) -> float | None:
        return median(self.times) if len(self.times) >= ENOUGH_TRIES else None


@dataclass
class Progress:
    pupil: Student
    days: Sequence[DatedDay]
    """The oldest first."""
    total: Tally = field(default_factory=Tally)
    tallies: dict[int, Tally] = field(default_factory=dict)
    """By the number of the period."""
    by_skill: dict[str, SkillProgress] = field(default_factory=dict)

    @property
    def last_try(self) -> date | None:
        return self.days[-1].date if self.days else None

    @cached_property
    def habits(self) -> list[str]:
        return habits_of(self.days)

    @property
    def skills(self) -> list[SkillProgress]:
        return [self.by_skill[skill] for skill in SKILLS if skill in self.by_skill]

    @property
    def secure(self) -> list[SkillProgress]:
        return [one for one in self.skills if one.is_secure]

    @property
    def unjudged(self) -> list[SkillProgress]:
        return [one for one in self.skills if not (one.is_judged or one.needs_practice)]

    @property
    def to_practise(self) -> list[SkillProgress]:
        """First those that go wrong, the worst first."""
        found = (one for one in self.skills if one.needs_practice)
        return sorted(found, key=lambda one: (-one.need, one.standing.chance))


def tries_of(pupils: Iterable[Student]) -> QuerySet[Evidence]:
    return Evidence.objects.filter(student__in=[pupil.pk for pupil in pupils])


def trace(pupils: Sequence[Student]) -> tuple[list[Period], list[Progress]]:
    """The periods from the first try to the last, and the pupils in the order given."""
    days = days_of(Q(student__in=[pupil.pk for pupil in pupils]))
    dates = [day.date for own in days.values() for day in (own[0], own[-1])]
    periods = periods_over(min(dates), max(dates)) if dates else []
    starts = [period.first for period in periods]
    return periods, [_progress(pupil, days[pupil.pk], starts) for pupil in pupils]


def _progress(pupil: Student, days: Sequence[DatedDay], starts: Sequence[date]) -> Progress:
    total, tallies = Tally(), defaultdict[int, Tally](Tally)
    skills = {key: SkillProgress(skill) for key, skill in SKILLS.items()}
    for day in days:
        period = bisect_right(starts, day.date) - 1
        tally = Tally(day.all.tries, day.all.right, day.times)
        total.add(tally)
        tallies[period].add(tally)
        for key, counts in day.skills.items():
            # An old try may be at a skill that has been dropped.
            if own := skills.get(key):
                own.days.append((counts, day.all))
                own.days_by[period] = len(own.days)
    tried = {key: own for key, own in skills.items() if own.tries}
    return Progress(pupil, days, total, dict(tallies), tried)
