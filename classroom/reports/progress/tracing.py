"""Each pupil's tries, folded in one pass into skills and periods."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, tzinfo
from functools import lru_cache
from itertools import groupby, pairwise
from operator import itemgetter
from statistics import median
from typing import Any, NamedTuple, TypeAlias

from django.db.models import (
    Count,
    ExpressionWrapper,
    F,
    Field,
    OuterRef,
    QuerySet,
    Subquery,
    TextField,
)
from django.db.models.functions import Cast
from django.utils import timezone

from classroom.play.models import Evidence
from classroom.reports.progress.periods import Period, periods_over, start_of
from classroom.reports.progress.stages import ENOUGH_TRIES, SkillProgress
from classroom.roster.models import Student
from games.algebra.explaining import SKILLS
from games.learning.mastery import WEIGHTS

CLASSES_CACHED = 4

_Row: TypeAlias = tuple[Any, ...]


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
    # One pupil is quick, and would push a class out of the cache.
    fold = _traced_cached if len(pupils) > 1 else _traced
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
    # As the database writes a time.
    starts = [f"{start_of(one.first).astimezone(UTC):%Y-%m-%d %H:%M:%S}" for one in periods]
    for pk, rows in groupby(_rows(pupils) if periods else (), itemgetter(0)):
        _fold(found[pk], list(rows), starts)
    return periods, found


# A teacher comes back to the class's report from each figure that they open.
_traced_cached = lru_cache(maxsize=CLASSES_CACHED)(_traced)


def _spans(pupils: Sequence[Student]) -> frozenset[_Span]:
    own = Evidence.objects.filter(student=OuterRef("pk"))
    spans = Student.objects.filter(pk__in=[pupil.pk for pupil in pupils]).annotate(
        first=Subquery(own.order_by("made").values("made")[:1]),
        last=Subquery(own.order_by("-made").values("made")[:1]),
        tries=Subquery(own.values("student").annotate(tries=Count("*")).values("tries")),
    )
    rows = spans.values_list("pk", "code_digest", "first", "last", "tries")
    return frozenset(span for span in map(_Span._make, rows) if span.tries)


def _rows(pupils: Sequence[Student]) -> Iterator[_Row]:
    # Converting each row's time and truth value would double the time that a class takes.
    made, right = Cast("made", TextField()), ExpressionWrapper(F("right"), Field())
    tries = tries_of(pupils).order_by("student", "made", "pk")
    return tries.values_list("student", made, "skills", "kind", right, "took_ms").iterator()


def _fold(progress: Progress, rows: Sequence[_Row], starts: Sequence[str]) -> None:
    weights = _Weights()
    cuts = [bisect_left(rows, start, key=itemgetter(1)) for start in starts[1:]]
    for period, (first, end) in enumerate(pairwise([0, *cuts, len(rows)])):
        right_tries, times = 0, []
        for _pupil, _made, skills, kind, right, took_ms in rows[first:end]:
            weight = WEIGHTS[kind, right]
            for own in weights[skills]:
                own.append(weight)
            right_tries += right
            if took_ms is not None:
                times.append(took_ms)
        progress.tallies[period] = Tally(end - first, right_tries, times)
        progress.total.add(progress.tallies[period])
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
