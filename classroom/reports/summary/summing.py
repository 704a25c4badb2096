"""Any set of tries, summed up as the class report sums up all of them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

import msgspec

from classroom.play.log.days import DatedDay
from classroom.play.models import Evidence
from classroom.reports.progress.mistakes import Habit, by_family, mistakes_made
from classroom.reports.progress.needs import ClassSkill, class_skills, greatest_needs
from classroom.reports.progress.tracing import Progress
from classroom.roster.models import Student
from games.algebra.explaining import Family
from games.learning.days import Try, summary_of

MOST_EXPLAINED = 4


@dataclass(frozen=True)
class Summary:
    pupils: list[Progress]
    """Each has `right`, `tries` and `by_skill`, of these tries alone."""

    @property
    def tries(self) -> int:
        return sum(one.tries for one in self.pupils)

    @property
    def right(self) -> int:
        return sum(one.right for one in self.pupils)

    @cached_property
    def by_pupil(self) -> dict[int, Progress]:
        return {one.pupil.pk: one for one in self.pupils}

    @cached_property
    def skills(self) -> list[ClassSkill]:
        """Those that were tried, the most tried first."""
        return sorted(class_skills(self.pupils), key=lambda one: -one.tries)

    @cached_property
    def needs(self) -> list[ClassSkill]:
        """What to practise next, all of which one built-in deck trains."""
        return greatest_needs(self.skills)

    @cached_property
    def by_mistake(self) -> dict[str, Habit]:
        """All that were made, if only once."""
        return mistakes_made(self.pupils)

    @cached_property
    def mistakes(self) -> list[Habit]:
        """Those that recur, by pupils and then by times, so that one who guesses decides little.

        An answer that several mistakes give weighs half.
        """

        def rank(one: Habit) -> tuple[int, int]:
            return -one.pupils - len(one.likeliest_in), -2 * one.times - one.likeliest

        return sorted((one for one in self.by_mistake.values() if one.recurs), key=rank)

    @property
    def explained(self) -> list[tuple[Family, list[Habit]]]:
        return by_family(self.mistakes[:MOST_EXPLAINED])


def sum_up(pupils: Sequence[Student], tries: Iterable[Evidence]) -> Summary:
    """The pupils keep their order, and others' tries are left out. It asks no query of its own."""
    found: dict[int, dict[date, list[Try]]] = defaultdict(lambda: defaultdict(list))
    for row in sorted(tries, key=lambda row: row.made):
        found[row.student_id][row.day].append(_try(row))
    return Summary([Progress(pupil, _days(found[pupil.pk])) for pupil in pupils])


def _days(tries: dict[date, list[Try]]) -> list[DatedDay]:
    return [
        DatedDay(**msgspec.structs.asdict(summary_of(own)), date=day)
        for day, own in sorted(tries.items())
    ]


def _try(row: Evidence) -> Try:
    return Try(
        text=row.text,
        kind=row.kind,
        right=row.right,
        skills=row.skills.split(),
        other_skills=row.other_skills.split(),
        mistakes=row.mistakes,
        answer=row.answer or row.taken_for,
        helped=row.helped,
        took=row.took_ms,
        deck=row.deck,
        level=row.level,
        deck_kind=row.deck_kind,
    )
