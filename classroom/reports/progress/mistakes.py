"""Named mistakes that come back, in one pupil or across a class."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from classroom.reports.progress.tracing import Progress
from games.algebra.explaining import MISTAKES, Mistake
from games.learning.days import Made
from games.learning.training import deck_title_for

RECURS_AT = 2
MOST_EXAMPLES = 2


class Occasions(NamedTuple):
    """The times on one day that a pupil gave the answer of a mistake, at the same skills."""

    student: int
    day: date
    made: Made


@dataclass
class Habit:
    mistake: Mistake
    occasions: Sequence[Occasions]
    owners: Sequence[int]
    """The pupils whose own mistake it is. Nobody else may be named with it."""

    @property
    def times(self) -> int:
        return sum(one.made.times for one in self.occasions)

    @property
    def last(self) -> date:
        return max(one.day for one in self.occasions)

    @property
    def by_pupil(self) -> Counter[int]:
        times: Counter[int] = Counter()
        for one in self.occasions:
            times[one.student] += one.made.times
        return times

    @property
    def is_within_its_skill(self) -> bool:
        """Whether each time was a try at the mistake's skill, so that “7 of 9” is true."""
        return all(self.mistake.skill in one.made.skills for one in self.occasions)

    @property
    def deck_title(self) -> str:
        return deck_title_for(self.mistake.skill)

    @property
    def examples(self) -> list[tuple[str, str]]:
        """Recent cards with their answers, and first those that no other mistake explains."""

        def rank(one: Occasions) -> tuple[bool, bool, date]:
            return len(one.made.mistakes) == 1, one.made.skills == (self.mistake.skill,), one.day

        best = sorted(self.occasions, key=rank, reverse=True)
        return list(dict.fromkeys((one.made.text, one.made.answer) for one in best))[:MOST_EXAMPLES]


def own_habits(pupil: Progress, most: int) -> list[Habit]:
    return [one for one in _habits([pupil], None) if one.owners][:most]


def class_habits(pupils: Sequence[Progress], since: date | None, most: int) -> list[Habit]:
    """Also those that are nobody's own, if they alone explain an answer more than once."""

    def recurs(habit: Habit) -> bool:
        plain = (one.made.times for one in habit.occasions if len(one.made.mistakes) == 1)
        return bool(habit.owners) or sum(plain) >= RECURS_AT

    return list(filter(recurs, _habits(pupils, since)))[:most]


def _habits(pupils: Iterable[Progress], since: date | None) -> list[Habit]:
    """First those that most pupils own, and then the commonest."""
    occasions, owners = defaultdict(list), defaultdict(list)
    for progress in pupils:
        pk, made_since = progress.pupil.pk, set[str]()
        for day in progress.days:
            for made in day.mistakes if not since or day.date >= since else ():
                made_since.update(made.mistakes)
                for key in made.mistakes:
                    occasions[key].append(Occasions(pk, day.date, made))
        for key in made_since.intersection(progress.habits):
            owners[key].append(pk)
    habits = [
        Habit(MISTAKES[key], occasions[key], owners[key]) for key in occasions if key in MISTAKES
    ]
    return sorted(habits, key=lambda one: (len(one.owners), one.times, one.last), reverse=True)
