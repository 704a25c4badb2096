"""Named mistakes that come back, in one pupil or across a class."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.db.models import QuerySet

from classroom.play.models import Evidence
from classroom.reports.progress.training import deck_title_for
from games.algebra.explaining import MISTAKES, Mistake

RECURS_AT = 2
MOST_EXAMPLES = 2


class Occasion(NamedTuple):
    student: int
    mistake: str
    skills: str
    text: str
    taken_for: str
    made: datetime


@dataclass(frozen=True)
class Habit:
    mistake: Mistake
    occasions: Sequence[Occasion]
    """The latest first."""

    @property
    def times(self) -> int:
        return len(self.occasions)

    @property
    def last(self) -> datetime:
        return self.occasions[0].made

    @property
    def by_pupil(self) -> Counter[int]:
        return Counter(one.student for one in self.occasions)

    @property
    def examples(self) -> list[tuple[str, str]]:
        """The latest different cards, each with what it was taken for."""
        pairs = dict.fromkeys((one.text, one.taken_for) for one in self.occasions)
        return list(pairs)[:MOST_EXAMPLES]

    @property
    def is_within_its_skill(self) -> bool:
        """Whether each time was a try at the mistake's skill, so that “7 of 9” is true."""
        return all(self.mistake.skill in one.skills.split() for one in self.occasions)

    @property
    def deck_title(self) -> str:
        return deck_title_for(self.mistake.skill)


def occasions_in(tries: QuerySet[Evidence]) -> list[Occasion]:
    named = tries.filter(right=False, mistake__in=list(MISTAKES)).order_by("-made", "-pk")
    return [Occasion(*row) for row in named.values_list(*Occasion._fields)]


def habits_in(occasions: Iterable[Occasion]) -> list[Habit]:
    """Those made more than once, the commonest first."""
    by_mistake = defaultdict(list)
    for occasion in occasions:
        by_mistake[occasion.mistake].append(occasion)
    habits = (Habit(MISTAKES[key], found) for key, found in by_mistake.items())
    return sorted((one for one in habits if one.times >= RECURS_AT), key=lambda one: -one.times)
