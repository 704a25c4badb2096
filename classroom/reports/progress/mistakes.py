"""Named mistakes that come back, in one pupil or across a class."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, Max, Min, QuerySet

from classroom.play.models import Evidence
from games.algebra.explaining import MISTAKES, Mistake
from games.learning.training import deck_title_for

RECURS_AT = 2
MOST_EXAMPLES = 2


class Occasions(NamedTuple):
    """The times that one pupil made one mistake in tries at the same skills."""

    student: int
    mistake: str
    skills: str
    times: int
    last: datetime
    newest_id: int
    oldest_id: int


@dataclass
class Habit:
    mistake: Mistake
    occasions: Sequence[Occasions]
    examples: list[tuple[str, str]] = field(default_factory=list)
    """Cards, each with what it was taken for. `add_examples` fills them in."""

    @property
    def times(self) -> int:
        return sum(one.times for one in self.occasions)

    @property
    def last(self) -> datetime:
        return max(one.last for one in self.occasions)

    @property
    def by_pupil(self) -> Counter[int]:
        times: Counter[int] = Counter()
        for one in self.occasions:
            times[one.student] += one.times
        return times

    @property
    def is_within_its_skill(self) -> bool:
        """Whether each time was a try at the mistake's skill, so that “7 of 9” is true."""
        return all(self.mistake.skill in one.skills.split() for one in self.occasions)

    @property
    def deck_title(self) -> str:
        return deck_title_for(self.mistake.skill)

    @property
    def example_ids(self) -> list[int]:
        """Recent tries, and first those at the mistake's own skill, which show it best."""
        ranked = {
            (one.skills == self.mistake.skill, pk)
            for one in self.occasions
            for pk in (one.newest_id, one.oldest_id)
        }
        return [pk for _is_typical, pk in sorted(ranked, reverse=True)[:MOST_EXAMPLES]]


def occasions_in(tries: QuerySet[Evidence]) -> list[Occasions]:
    named = tries.exclude(mistake="").values_list("student", "mistake", "skills")
    rows = named.annotate(Count("pk"), Max("made"), Max("pk"), Min("pk"))
    rows = rows.order_by("student", "mistake", "skills")
    return [one for one in map(Occasions._make, rows) if one.mistake in MISTAKES]


def habits_in(occasions: Iterable[Occasions], most: int) -> list[Habit]:
    """Those made more than once, the commonest first."""
    by_mistake = defaultdict(list)
    for one in occasions:
        by_mistake[one.mistake].append(one)
    habits = [Habit(MISTAKES[key], found) for key, found in by_mistake.items()]
    habits.sort(key=lambda one: (one.times, one.last), reverse=True)
    return [one for one in habits[:most] if one.times >= RECURS_AT]


def add_examples(habits: Sequence[Habit]) -> None:
    tries = Evidence.objects.filter(pk__in=[pk for one in habits for pk in one.example_ids])
    pairs = {pk: (text, other) for pk, text, other in tries.values_list("pk", "text", "taken_for")}
    for one in habits:
        one.examples = list(dict.fromkeys(pairs[pk] for pk in one.example_ids))
