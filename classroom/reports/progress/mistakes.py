"""Named mistakes that come back, in one pupil or across a class."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from classroom.reports.progress.tracing import Progress
from games.algebra.explaining import Mistake
from games.kinds.books import MISTAKES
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
    def examples(self) -> list[tuple[str, str, str]]:
        """Recent cards with their answers, and first those that no other mistake explains."""

        def rank(one: Occasions) -> tuple[bool, bool, date]:
            return len(one.made.mistakes) == 1, one.made.skills == (self.mistake.skill,), one.day

        best = sorted(self.occasions, key=rank, reverse=True)
        shown = ((one.made.text, one.made.answer, one.made.deck_kind) for one in best)
        return list(dict.fromkeys(shown))[:MOST_EXAMPLES]


def own_habits(pupil: Progress, most: int) -> list[Habit]:
    owners = {key: [pupil.pupil.pk] for key in pupil.habits}
    return _habits([pupil], date.min, owners)[:most]


def class_habits(pupils: Sequence[Progress], since: date | None, most: int) -> list[Habit]:
    """Also those that are nobody's own, if they alone explain an answer more than once."""
    first, owners = since or date.min, defaultdict(list)
    times: dict[tuple[str, ...], int] = defaultdict(int)
    for progress in pupils:
        made = [one for day in progress.days if day.date >= first for one in day.mistakes]
        for one in made:
            times[one.mistakes] += one.times
        for key in progress.habits:
            if any(key in one.mistakes for one in made):
                owners[key].append(progress.pupil.pk)
    in_all = Counter[str]()
    for keys, count in times.items():
        in_all.update(dict.fromkeys(keys, count))
    known = (key for key in in_all if key in MISTAKES)
    recurring = [key for key in known if owners[key] or times.get((key,), 0) >= RECURS_AT]
    recurring.sort(key=lambda key: (len(owners[key]), in_all[key]), reverse=True)
    return _habits(pupils, first, {key: owners[key] for key in recurring[:most]})


def _habits(pupils: Iterable[Progress], first: date, owners: dict[str, list[int]]) -> list[Habit]:
    """First those that most pupils own, and then the commonest."""
    occasions: dict[str, list[Occasions]] = {key: [] for key in owners if key in MISTAKES}
    for progress in pupils if occasions else ():
        for day in progress.days:
            for made in day.mistakes if day.date >= first else ():
                for key in made.mistakes:
                    if key in occasions:
                        occasions[key].append(Occasions(progress.pupil.pk, day.date, made))
    habits = [Habit(MISTAKES[key], own, owners[key]) for key, own in occasions.items()]
    return sorted(habits, key=lambda one: (len(one.owners), one.times), reverse=True)
