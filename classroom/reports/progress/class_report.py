"""All that the class report shows."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from django.db.models import Count, F, Max, Q, QuerySet
from django.utils import timezone

from classroom.play.models import Evidence
from classroom.reports.progress.heat_map import HeatMap
from classroom.reports.progress.links import class_tries
from classroom.reports.progress.mistakes import Habit, by_family, class_habits
from classroom.reports.progress.needs import ClassSkill, class_skills, greatest_needs, groups_beside
from classroom.reports.progress.periods import DAY
from classroom.reports.progress.stages import SIGNS, WORDS
from classroom.reports.progress.topics import Topic, topics_of
from classroom.reports.progress.tracing import Progress, trace, tries_of
from classroom.reports.progress.trends import ENOUGH_IN_A_CLASS, Curve, curves_of
from classroom.roster.models import SchoolClass
from classroom.roster.names import in_name_order
from games.algebra.explaining import Family
from games.learning.mastery import ENOUGH_TRIES

LATELY, CARDS_FROM = timedelta(weeks=4), timedelta(weeks=2)
MOST_EXPLAINED, MOST_LISTED, MOST_CARDS = 6, 24, 8


class HardCard(NamedTuple):
    text: str
    deck_kind: str
    tries: int
    wrong: int


@dataclass(frozen=True)
class ClassReport:
    pupils: list[Progress]
    skills: list[ClassSkill]
    tries_url: str
    topic_asked_for: str
    since: date | None
    """The first day that counts for the mistakes. None for all."""
    mistakes: list[Habit]
    cards_since: date
    """Cards are counted from the tries themselves, so only over the latest weeks of play."""
    hardest_cards: list[HardCard]

    @property
    def legend(self) -> list[tuple[str, str, str]]:
        return [(stage.value, SIGNS[stage], str(words)) for stage, words in WORDS.items()]

    @property
    def from_since(self) -> str:
        """For a link to a mistake's tries."""
        return f"&from={self.since}" if self.since else ""

    @cached_property
    def topics(self) -> list[Topic[ClassSkill]]:
        return topics_of(self.skills, self.pupils)

    @property
    def practised(self) -> list[Topic[ClassSkill]]:
        return [topic for topic in self.topics if topic.judged]

    @property
    def barely_practised(self) -> list[Topic[ClassSkill]]:
        return [topic for topic in self.topics if not topic.judged]

    @cached_property
    def topic(self) -> Topic[ClassSkill] | None:
        return next((one for one in self.topics if one.id == self.topic_asked_for), None)

    @cached_property
    def heat_map(self) -> HeatMap:
        if self.topic:
            return HeatMap(self.pupils, [self.topic])
        return HeatMap.of_the_latest(self.pupils, self.topics)

    @cached_property
    def curves(self) -> list[Curve]:
        return curves_of(self.pupils, self.tries_url, ENOUGH_IN_A_CLASS, self.topic_asked_for)

    @property
    def explained(self) -> list[tuple[Family, list[Habit]]]:
        return by_family(self.mistakes[:MOST_EXPLAINED])

    @property
    def rarer(self) -> list[tuple[Family, list[Habit]]]:
        return by_family(self.mistakes[MOST_EXPLAINED:MOST_LISTED])

    @property
    def groups(self) -> list[ClassSkill]:
        return groups_beside(self.needs, self.skills)

    @cached_property
    def needs(self) -> list[ClassSkill]:
        return greatest_needs(self.skills)

    @property
    def has_tries(self) -> bool:
        return any(one.days for one in self.pupils)


def class_report(
    school_class: SchoolClass, *, lately: bool = False, topic: str = ""
) -> ClassReport:
    pupils = in_name_order(school_class.students.all())
    progress = trace(pupils)
    since = timezone.localdate() - LATELY if lately else None
    last = max(filter(None, (one.last_try for one in progress)), default=timezone.localdate())
    cards_since = last - CARDS_FROM + DAY
    return ClassReport(
        pupils=progress,
        skills=class_skills(progress),
        tries_url=class_tries(school_class),
        topic_asked_for=topic,
        since=since,
        mistakes=class_habits(progress, since),
        cards_since=cards_since,
        hardest_cards=_hardest_cards(tries_of(pupils).filter(day__gte=cards_since)),
    )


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
