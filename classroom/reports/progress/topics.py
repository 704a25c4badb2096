"""Skills gathered by topic, which is the built-in deck that trains them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Generic, Protocol, TypeVar

from django.utils.translation import gettext as _

from classroom.reports.progress.tracing import Progress
from classroom.ui.languages import say
from games.algebra.explaining import Skill
from games.cards.builtin import TITLES
from games.learning.days import Day
from games.learning.training import DECK_FOR

OTHER = "other"


class Tried(Protocol):
    @property
    def skill(self) -> Skill: ...

    @property
    def is_judged(self) -> bool: ...

    @property
    def last(self) -> date: ...


S = TypeVar("S", bound=Tried)


@dataclass(frozen=True)
class Topic(Generic[S]):
    id: str
    skills: Sequence[S]

    @property
    def title(self) -> str:
        return say(TITLES[self.id]) if self.id in TITLES else _("Other skills")

    @property
    def judged(self) -> list[S]:
        return [one for one in self.skills if one.is_judged]

    @property
    def unjudged(self) -> list[S]:
        return [one for one in self.skills if not one.is_judged]

    @property
    def last(self) -> date:
        """Of its middle skill, since one of them may turn up on every deck's cards."""
        days = sorted(one.last for one in self.judged or self.skills)
        return days[(len(days) - 1) // 2]


def topics_of(skills: Iterable[S], pupils: Sequence[Progress]) -> list[Topic[S]]:
    """The latest first. A skill whose own deck was never played goes with the one it was met in."""
    days = [day for pupil in pupils for day in pupil.days]
    played = {sort.deck for day in days for sort in day.sorts}
    found: dict[str, list[S]] = defaultdict(list)
    for one in skills:
        own = DECK_FOR.get(one.skill.id, OTHER)
        found[own if own in played else _met_in(one.skill.id, days) or own].append(one)
    topics = (Topic(key, own) for key, own in found.items())
    return sorted(topics, key=lambda topic: topic.last, reverse=True)


def _met_in(skill: str, days: Iterable[Day]) -> str | None:
    """The built-in deck of the days with most tries at the skill. None if it is a teacher's."""
    tries = Counter[str]()
    for day in days:
        if skill in day.skills:
            tries[max(day.sorts, key=lambda sort: sort.tries).deck] += day.skills[skill].tries
    deck = tries.most_common(1)[0][0]
    return deck if deck in TITLES else None
