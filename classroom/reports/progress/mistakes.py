"""Named mistakes that come back, in one pupil or across a class, by family."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import islice
from math import ceil

from classroom.reports.progress.tracing import Progress
from classroom.roster.models import Student
from games.algebra.explaining import Family, Mistake
from games.kinds.books import FAMILIES, MISTAKES
from games.kinds.names import kind_named
from games.learning.days import Made
from games.learning.evidence import Kind
from games.learning.written import Written

RECURS_AT = 2
# An example is picked among this many of the latest answers.
CANDIDATES = 20


@dataclass
class Habit:
    mistake: Mistake
    first: date
    """The first day that counts."""
    times: int = 0
    """The answers that no other mistake gives."""
    perhaps: int = 0
    """The answers that another gives too."""
    likeliest: int = 0
    """Those of them that the pupil's habit, or else the order of mistakes, points here."""
    sure_in: list[Progress] = field(default_factory=list)
    seen_in: list[Progress] = field(default_factory=list)
    likeliest_in: set[int] = field(default_factory=set)
    """The pupils who gave an answer that is surely or most likely this mistake."""
    owners: list[Student] = field(default_factory=list)
    """Those whose own mistake it is. Nobody else may be named with it."""

    @property
    def pupils(self) -> int:
        return len(self.sure_in)

    @property
    def recurs(self) -> bool:
        return bool(self.owners) or self.times + self.likeliest >= RECURS_AT

    @cached_property
    def _latest(self) -> list[tuple[date, Made]]:
        """About as many of each pupil's, and at least one."""
        pupils = self.sure_in or self.seen_in
        each = ceil(CANDIDATES / len(pupils))
        return [one for pupil in pupils for one in islice(self._made_by(pupil), each)]

    def _made_by(self, pupil: Progress) -> Iterator[tuple[date, Made]]:
        """The latest first, and only the sure ones if there are any."""
        key = self.mistake.id
        for day in reversed(pupil.days):
            for made in day.mistakes if day.date >= self.first else ():
                if key in made.mistakes and (len(made.mistakes) == 1 or not self.times):
                    yield day.date, made

    @property
    def last(self) -> date:
        return max(day for day, _made in self._latest)

    def is_within_its_skill(self, pupil: Progress) -> bool:
        """Whether each time was a try at the mistake's skill, so that “7 of 9” is true."""
        return all(self.mistake.skill in made.skills for _day, made in self._made_by(pupil))

    @property
    def example(self) -> Written:
        """The latest of the clearest: typed, on a card with its skill and few others."""

        def rank(one: tuple[date, Made]) -> tuple[bool, bool, int, date]:
            day, made = one
            has_skill = self.mistake.skill in made.skills
            return made.kind == Kind.TYPED, has_skill, -len(made.other_skills), day

        _day, made = max(self._latest, key=rank)
        how, kind = Kind(made.kind), kind_named(made.deck_kind)
        return Written(made.text, made.answer, how, kind, self.mistake.id, "", not self.times)


def own_habits(pupil: Progress) -> list[Habit]:
    return [one for one in class_habits([pupil], None) if one.owners] if pupil.habits else []


def class_habits(pupils: Sequence[Progress], since: date | None) -> list[Habit]:
    """First those that most pupils own, then those that are the likeliest more than once."""
    found = (one for one in mistakes_made(pupils, since).values() if one.recurs)
    return sorted(found, key=lambda one: (-len(one.owners), -one.times - one.likeliest / 2))


def mistakes_made(pupils: Sequence[Progress], since: date | None = None) -> dict[str, Habit]:
    """By id, each that gives any of their answers."""
    first = since or date.min
    habits = {key: Habit(mistake, first) for key, mistake in MISTAKES.items()}
    for pupil in pupils:
        _count(pupil, first, habits)
    return {key: one for key, one in habits.items() if one.seen_in}


def by_family(habits: Iterable[Habit]) -> list[tuple[Family, list[Habit]]]:
    """A family stands where its first mistake stood."""
    found = defaultdict(list)
    for one in habits:
        found[one.mistake.family].append(one)
    return [(FAMILIES[key], own) for key, own in found.items()]


def _count(pupil: Progress, first: date, habits: Mapping[str, Habit]) -> None:
    answers: dict[tuple[str, ...], int] = defaultdict(int)
    for day in pupil.days:
        for made in day.mistakes if day.date >= first else ():
            answers[made.mistakes] += made.times
    met = set()
    for keys, times in answers.items():
        likeliest = min(keys, key=lambda key: key not in pupil.habits) if pupil.habits else keys[0]
        for key in keys:
            # An old try may have a mistake that has been dropped.
            if (habit := habits.get(key)) is None:
                continue
            if len(keys) == 1:
                habit.times += times
                habit.sure_in.append(pupil)
            else:
                habit.perhaps += times
                habit.likeliest += times * (key == likeliest)
            if key == likeliest:
                habit.likeliest_in.add(pupil.pupil.pk)
            met.add(key)
    for key in met:
        habits[key].seen_in.append(pupil)
        if key in pupil.habits:
            habits[key].owners.append(pupil.pupil)
