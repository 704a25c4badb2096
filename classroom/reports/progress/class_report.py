"""All that the class report shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from statistics import median
from typing import NamedTuple

from django.db.models import Count, F, Max, Q, QuerySet
from django.utils import timezone
from django.utils.safestring import SafeString

from classroom.play.models import Evidence
from classroom.reports.progress import heat_map
from classroom.reports.progress.links import class_tries
from classroom.reports.progress.mistakes import Habit, class_habits
from classroom.reports.progress.needs import ClassSkill, class_skills, greatest_needs
from classroom.reports.progress.stages import SIGNS, WORDS
from classroom.reports.progress.tracing import Progress, trace, tries_of
from classroom.reports.progress.trends import Trends
from classroom.roster.models import SchoolClass, Student
from classroom.roster.names import in_name_order
from games.learning.mastery import ENOUGH_TRIES
from games.learning.training import deck_title_for

LATELY = timedelta(weeks=4)
MOST_MISTAKES, MOST_CARDS, MOST_NAMED = 4, 8, 3
# Of the class's median number of tries.
HARDLY_PLAYED_BELOW = 1 / 3


class HardCard(NamedTuple):
    text: str
    deck_kind: str
    tries: int
    wrong: int


class CommonMistake(NamedTuple):
    habit: Habit
    most_often: list[tuple[Student, int]]


@dataclass(frozen=True)
class ClassReport:
    pupils: list[Progress]
    skills: list[ClassSkill]
    trends: Trends
    since: date | None
    """The first day that counts for the mistakes. None for all."""
    mistakes: list[CommonMistake]
    cards_since: date
    """Cards are counted from the tries themselves, so only over the latest weeks of play."""
    hardest_cards: list[HardCard]

    @property
    def legend(self) -> list[tuple[str, str, str]]:
        return [(stage.value, SIGNS[stage], str(words)) for stage, words in WORDS.items()]

    @property
    def heat_map(self) -> list[tuple[Progress, SafeString]]:
        return heat_map.rows_of(self.pupils, self.skills)

    @cached_property
    def needs(self) -> list[ClassSkill]:
        return greatest_needs(self.skills)

    @property
    def deck_title(self) -> str:
        return deck_title_for(self.needs[0].skill.id)

    @property
    def usual_tries(self) -> int:
        return round(median(one.total.tries for one in self.pupils))

    @property
    def hardly_played(self) -> list[Progress]:
        least = max(ENOUGH_TRIES, self.usual_tries * HARDLY_PLAYED_BELOW)
        return [one for one in self.pupils if one.total.tries < least]


def class_report(school_class: SchoolClass, *, lately: bool = False) -> ClassReport:
    pupils = in_name_order(school_class.students.all())
    periods, progress = trace(pupils)
    since = timezone.localdate() - LATELY if lately else None
    last = max(filter(None, (one.last_try for one in progress)), default=timezone.localdate())
    cards_since = since or last - LATELY
    return ClassReport(
        pupils=progress,
        skills=class_skills(progress),
        trends=Trends(periods, progress, class_tries(school_class)),
        since=since,
        mistakes=[_common(one, pupils) for one in class_habits(progress, since, MOST_MISTAKES)],
        cards_since=cards_since,
        hardest_cards=_hardest_cards(tries_of(pupils).filter(day__gte=cards_since)),
    )


def _common(habit: Habit, pupils: Sequence[Student]) -> CommonMistake:
    times = habit.by_pupil
    owners = [(pupil, times[pupil.pk]) for pupil in pupils if pupil.pk in habit.owners]
    return CommonMistake(habit, sorted(owners, key=lambda one: -one[1])[:MOST_NAMED])


def _hardest_cards(tries: QuerySet[Evidence]) -> list[HardCard]:
    cards = tries.values("text", "deck_kind").annotate(
        tries=Count("*"), wrong=Count("right", Q(right=False))
    )
    # As if each card had a few more right tries, so that 4 wrong of 5 ranks below 30 of 40.
    hardness = F("wrong") * 1.0 / (F("tries") + ENOUGH_TRIES)
    # A card in its simplest form needs no skill, and is a try only when it is played wrongly.
    cards = cards.alias(any_skills=Max("skills")).exclude(any_skills="")
    hardest = cards.filter(tries__gte=ENOUGH_TRIES, wrong__gt=0).order_by(hardness.desc(), "text")
    return [HardCard(**card) for card in hardest[:MOST_CARDS]]
