"""Each pupil's tries, folded in one pass into skills and periods."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, tzinfo
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from statistics import median
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import Case, Count, IntegerField, OuterRef, QuerySet, Subquery, When
from django.db.models.functions import Cast
from django.utils import timezone

from classroom.play.models import Evidence
from classroom.reports.progress.periods import DAY, Period, periods_over, start_of
from classroom.reports.progress.stages import ENOUGH_TRIES, SkillProgress
from classroom.roster.models import Student
from games.algebra.explaining import SKILLS
from games.learning.mastery import WEIGHTS

ROWS_AT_A_TIME = 1000
CLASSES_KEPT = 4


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
        return [one for one in self.skills if not (one.is_judged or one.needs_practice)]

    @property
    def to_practise(self) -> list[SkillProgress]:
        """First those that go wrong, the worst first."""
        found = (one for one in self.skills if one.needs_practice)
        return sorted(found, key=lambda one: (-one.need, one.known))


class _Span(NamedTuple):
    """Tries are only added and deleted, so while this is the same, so are a pupil's figures."""

    pk: int
    code_digest: str
    """Tells pupils apart where an id is used again, as after a rollback."""
    first: datetime
    last: datetime
    tries: int


def tries_of(pupils: Iterable[Student]) -> QuerySet[Evidence]:
    return Evidence.objects.filter(student__in=[pupil.pk for pupil in pupils])


def trace(pupils: Sequence[Student]) -> tuple[list[Period], list[Progress]]:
    """The periods from the first try to the last, and the pupils in the order given."""
    # One pupil is quick, and would push a class out of what is kept.
    fold = _traced_or_kept if len(pupils) > 1 else _traced
    periods, found = fold(tuple(pupils), _spans(pupils), timezone.get_current_timezone())
    return periods, [replace(found[pupil.pk], pupil=pupil) for pupil in pupils]


def _traced(
    pupils: tuple[Student, ...], spans: frozenset[_Span], zone: tzinfo
) -> tuple[list[Period], dict[int, Progress]]:
    found = {pupil.pk: Progress(pupil) for pupil in pupils}
    days = []
    for span in spans:
        found[span.pk].last_try = span.last
        days += [timezone.localdate(span.first, zone), timezone.localdate(span.last, zone)]
    periods = periods_over(min(days), max(days)) if days else []
    for pk, rows in groupby(_rows(pupils, periods), itemgetter(0)):
        _fold(found[pk], rows)
    return periods, found


# A teacher comes back to the class's report from each figure that they open.
_traced_or_kept = lru_cache(maxsize=CLASSES_KEPT)(_traced)


def _spans(pupils: Sequence[Student]) -> frozenset[_Span]:
    own = Evidence.objects.filter(student=OuterRef("pk"))
    spans = Student.objects.filter(pk__in=[pupil.pk for pupil in pupils]).annotate(
        first=Subquery(own.order_by("made").values("made")[:1]),
        last=Subquery(own.order_by("-made").values("made")[:1]),
        tries=Subquery(own.values("student").annotate(tries=Count("*")).values("tries")),
    )
    rows = spans.values_list("pk", "code_digest", "first", "last", "tries")
    return frozenset(span for span in map(_Span._make, rows) if span.tries)


def _rows(pupils: Sequence[Student], periods: Sequence[Period]) -> Iterator[tuple[Any, ...]]:
    if not periods:
        return
    # The database sorts the tries into periods: making a datetime of each would double the time.
    ends = [When(made__lt=start_of(one.last + DAY), then=at) for at, one in enumerate(periods)]
    tries = tries_of(pupils).annotate(period=Case(*ends, default=len(periods) - 1))
    in_order = tries.order_by("student", "made", "pk")
    right = Cast("right", IntegerField())
    wanted = in_order.values_list("student", "period", "skills", "kind", right, "took_ms")
    # The columns need no converting, and the ORM's pass over each row is a fifth of the page.
    with connection.cursor() as cursor:
        cursor.execute(*wanted.query.sql_with_params())
        while rows := cursor.fetchmany(ROWS_AT_A_TIME):
            yield from rows


def _fold(progress: Progress, rows: Iterable[tuple[Any, ...]]) -> None:
    weights = _Weights()
    for period, some in groupby(rows, itemgetter(1)):
        tally = progress.tallies[period] = Tally()
        for _pupil, _period, skills, kind, right, took_ms in some:
            weight = WEIGHTS[kind, right]
            for own in weights[skills]:
                own.append(weight)
            tally.tries += 1
            tally.right += right
            if took_ms is not None:
                tally.times.append(took_ms)
        progress.total.add(tally)
        for skill, own in weights.by_skill.items():
            if own:
                if skill not in progress.by_skill:
                    progress.by_skill[skill] = SkillProgress(SKILLS[skill])
                progress.by_skill[skill].add(period, own)
                own.clear()


class _Weights(dict[str, list[list[float]]]):
    """For a try's stored skills, the list of each of them. A dropped skill has none."""

    def __init__(self) -> None:
        self.by_skill: defaultdict[str, list[float]] = defaultdict(list)

    def __missing__(self, ids: str) -> list[list[float]]:
        return self.setdefault(ids, [self.by_skill[one] for one in ids.split() if one in SKILLS])
