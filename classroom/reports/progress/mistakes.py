"""Named mistakes that come back, in one pupil or across a class, by family."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import NamedTuple

from classroom.reports.progress.tracing import Progress
from classroom.roster.models import Student
from games.algebra.explaining import Family, Mistake
from games.kinds.books import FAMILIES, MISTAKES
from games.kinds.names import kind_named
from games.learning.days import Made
from games.learning.evidence import Kind
from games.learning.written import Written

RECURS_AT = 2


class Occasions(NamedTuple):
    """The times on one day that a pupil gave the answer of a mistake, at the same skills."""

    pupil: Progress
    day: date
    made: Made


@dataclass
class Habit:
    mistake: Mistake
    sure: list[Occasions] = field(default_factory=list)
    """No other mistake gives these answers."""
    shared: list[Occasions] = field(default_factory=list)
    likeliest: int = 0
    """The shared answers that the pupil's habit, or else the order of mistakes, points here."""

    @cached_property
    def times(self) -> int:
        return sum([one.made.times for one in self.sure])

    @cached_property
    def perhaps(self) -> int:
        return sum([one.made.times for one in self.shared])

    @property
    def pupils(self) -> int:
        return len({one.pupil.pupil.pk for one in self.sure})

    @property
    def last(self) -> date:
        return max(one.day for one in self.sure or self.shared)

    @cached_property
    def owners(self) -> list[Student]:
        """Those whose own mistake it is, by how often. Nobody else may be named with it."""
        key, times = self.mistake.id, Counter[Student]()
        for one in (*self.sure, *self.shared):
            if key in one.pupil.habits:
                times[one.pupil.pupil] += one.made.times
        return [pupil for pupil, _times in times.most_common()]

    @property
    def is_within_its_skill(self) -> bool:
        """Whether each time was a try at the mistake's skill, so that “7 of 9” is true."""
        return all(self.mistake.skill in one.made.skills for one in self.sure or self.shared)

    @property
    def example(self) -> Written:
        """The latest of the clearest: typed, on a card with its skill and few others."""
        skill = self.mistake.skill

        def rank(one: Occasions) -> tuple[bool, bool, int, date]:
            made = one.made
            return made.kind == Kind.TYPED, skill in made.skills, -len(made.other_skills), one.day

        made = max(self.sure or self.shared, key=rank).made
        kind = kind_named(made.deck_kind)
        return Written(
            made.text,
            made.answer,
            Kind(made.kind),
            kind,
            self.mistake.id,
            is_ambiguous=not self.sure,
        )


def own_habits(pupil: Progress) -> list[Habit]:
    found = _gathered([pupil], date.min) if pupil.habits else []
    return _ranked(one for one in found if one.mistake.id in pupil.habits)


def class_habits(pupils: Sequence[Progress], since: date | None) -> list[Habit]:
    """Also those that are nobody's own, if they are the likeliest more than once."""
    found = _gathered(pupils, since or date.min)
    return _ranked(one for one in found if one.owners or one.times + one.likeliest >= RECURS_AT)


def by_family(habits: Iterable[Habit]) -> list[tuple[Family, list[Habit]]]:
    """A family stands where its first mistake stood."""
    found = defaultdict(list)
    for one in habits:
        found[one.mistake.family].append(one)
    return [(FAMILIES[key], own) for key, own in found.items()]


def _gathered(pupils: Iterable[Progress], first: date) -> list[Habit]:
    habits = {key: Habit(mistake) for key, mistake in MISTAKES.items()}
    for pupil in pupils:
        for day in pupil.days:
            for made in day.mistakes if day.date >= first else ():
                occasions, keys = Occasions(pupil, day.date, made), made.mistakes
                # An old try may have a mistake that has been dropped.
                if len(keys) == 1:
                    if keys[0] in habits:
                        habits[keys[0]].sure.append(occasions)
                    continue
                likeliest = next((key for key in keys if key in pupil.habits), keys[0])
                for key in keys:
                    if habit := habits.get(key):
                        habit.shared.append(occasions)
                        habit.likeliest += made.times * (key == likeliest)
    return [one for one in habits.values() if one.sure or one.shared]


def _ranked(habits: Iterable[Habit]) -> list[Habit]:
    """First those that most pupils own, and then the commonest. A shared answer weighs half."""
    return sorted(habits, key=lambda one: (-len(one.owners), -one.times - one.likeliest / 2))
