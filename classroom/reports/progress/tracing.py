"""Each pupil's tries, folded in one pass into skills and periods."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby
from operator import itemgetter
from statistics import median
from typing import Any

from django.db import connection
from django.db.models import Case, Max, Min, QuerySet, When
from django.utils import timezone

from classroom.play.models import Evidence
from classroom.reports.progress.periods import DAY, Period, periods_over, start_of
from classroom.reports.progress.stages import ENOUGH_TRIES, SkillProgress
from classroom.roster.models import Student
from games.algebra.explaining import SKILLS
from games.learning.mastery import after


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
    last_try: datetime | None = None
    total: Tally = field(default_factory=Tally)
    tallies: dict[int, Tally] = field(default_factory=dict)
    """By the number of the period."""
    by_skill: dict[str, SkillProgress] = field(default_factory=dict)

    @property
    def skills(self) -> list[SkillProgress]:
        return [self.by_skill[skill] for skill in SKILLS if skill in self.by_skill]

    @property
    def mastered(self) -> list[SkillProgress]:
        return [one for one in self.skills if one.is_mastered]

    @property
    def unjudged(self) -> list[SkillProgress]:
        return [one for one in self.skills if not one.is_judged]

    @property
    def to_practise(self) -> list[SkillProgress]:
        """The weakest first."""
        return sorted((one for one in self.skills if one.needs_practice), key=lambda one: one.known)


def tries_of(pupils: Iterable[Student]) -> QuerySet[Evidence]:
    return Evidence.objects.filter(student__in=[pupil.pk for pupil in pupils])


def trace(pupils: Sequence[Student]) -> tuple[list[Period], list[Progress]]:
    """The periods from the first try to the last, and the pupils in the order given."""
    found = {pupil.pk: Progress(pupil) for pupil in pupils}
    spans = tries_of(pupils).values_list("student").annotate(Min("made"), Max("made"))
    days = []
    for pk, first, last in spans:
        found[pk].last_try = last
        days += [timezone.localdate(first), timezone.localdate(last)]
    periods = periods_over(min(days), max(days)) if days else []
    for (pk, period), rows in groupby(_rows(pupils, periods), itemgetter(0, 1)):
        _add_period(found[pk], period, rows)
    return periods, list(found.values())


def _rows(pupils: Sequence[Student], periods: Sequence[Period]) -> Iterable[tuple[Any, ...]]:
    if not periods:
        return []
    # The database sorts the tries into periods: making a datetime of each would double the time.
    ends = [When(made__lt=start_of(one.last + DAY), then=at) for at, one in enumerate(periods)]
    tries = tries_of(pupils).annotate(period=Case(*ends, default=len(periods) - 1))
    in_order = tries.order_by("student", "made", "pk")
    rows = in_order.values_list("student", "period", "skills", "kind", "right", "took_ms")
    # The columns need no converting, and the ORM's pass over each row is a fifth of the page.
    with connection.cursor() as cursor:
        cursor.execute(*rows.query.sql_with_params())
        return list(cursor.fetchall())


def _add_period(progress: Progress, period: int, rows: Iterable[tuple[Any, ...]]) -> None:
    _pupils, _periods, skills, kinds, rights, times = zip(*rows, strict=True)
    timed = [took_ms for took_ms in times if took_ms is not None]
    tally = progress.tallies[period] = Tally(len(rights), sum(rights), timed)
    tried = {ids: _skills_named(ids, progress) for ids in dict.fromkeys(skills)}
    for ids, kind, right in zip(skills, kinds, rights, strict=True):
        for one in tried[ids]:
            one.known = after(one.known, kind, right)
            one.tries += 1
            one.right += right
    progress.total.add(tally)
    for one in {one.skill.id: one for some in tried.values() for one in some}.values():
        if one.is_judged:
            one.course.append((period, one.known))


def _skills_named(ids: str, progress: Progress) -> list[SkillProgress]:
    """An old try may name a skill that has since been dropped."""
    skills = [skill for skill in ids.split() if skill in SKILLS]
    for skill in skills:
        if skill not in progress.by_skill:
            progress.by_skill[skill] = SkillProgress(SKILLS[skill])
    return [progress.by_skill[skill] for skill in skills]
