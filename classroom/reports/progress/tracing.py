"""Each pupil's days of tries, gathered into skills."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from statistics import median

from django.db.models import Q, QuerySet

from classroom.play.log.days import DatedDay, days_of
from classroom.play.models import Evidence
from classroom.reports.progress.stages import SkillProgress
from classroom.roster.models import Student
from games.kinds.books import SKILLS
from games.learning.days import Sort
from games.learning.habits import habits_of
from games.learning.mastery import ENOUGH_TRIES


@dataclass
class Tally:
    tries: int = 0
    right: int = 0
    sorts: list[Sort] = field(default_factory=list)

    def add(self, other: Sort) -> None:
        self.tries += other.tries
        self.right += other.right
        self.sorts.append(other)

    @cached_property
    def times(self) -> list[int]:
        return [int(ms) for sort in self.sorts for ms in sort.times.split()]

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

    def between(self, first: date | None, last: date | None) -> "Progress":
        """Both days count, and None sets no limit."""
        first, last = first or date.min, last or date.max
        return Progress(self.pupil, [day for day in self.days if first <= day.date <= last])

    @cached_property
    def tries(self) -> int:
        return sum([day.all.tries for day in self.days])

    @property
    def right(self) -> int:
        return sum([day.all.right for day in self.days])

    @cached_property
    def total(self) -> Tally:
        total = Tally()
        for day in self.days:
            for sort in day.sorts:
                total.add(sort)
        return total

    @cached_property
    def by_skill(self) -> dict[str, SkillProgress]:
        """Those that were tried, in the order in which skills are listed."""
        days: dict[str, list[DatedDay]] = defaultdict(list)
        for day in self.days:
            for key in day.skills:
                days[key].append(day)
        # An old try may be at a skill that has been dropped.
        found = (SkillProgress(skill, days[key]) for key, skill in SKILLS.items() if key in days)
        return {one.skill.id: one for one in found if one.tries}

    @property
    def last_try(self) -> date | None:
        return self.days[-1].date if self.days else None

    @cached_property
    def habits(self) -> list[str]:
        return habits_of(self.days)

    @property
    def skills(self) -> list[SkillProgress]:
        return list(self.by_skill.values())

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


def trace(pupils: Sequence[Student]) -> list[Progress]:
    """In the order given."""
    days = days_of(Q(student__in=[pupil.pk for pupil in pupils]))
    return [Progress(pupil, days[pupil.pk]) for pupil in pupils]
