"""What a class needs most."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from classroom.reports.progress.stages import SkillProgress
from classroom.reports.progress.tracing import Progress
from games.algebra.explaining import Skill
from games.kinds.books import SKILLS
from games.learning.training import DECK_FOR

MOST_SKILLS_IN_A_LESSON = 3
# Of the greatest need. A stray slip at a skill that most cards use would take over the lesson.
LEAST_SHARE = 1 / 4


@dataclass(frozen=True)
class ClassSkill:
    skill: Skill
    pupils: Sequence[SkillProgress]
    """Those who have tried it."""

    @property
    def tries(self) -> int:
        return sum(one.tries for one in self.pupils)

    @cached_property
    def judged(self) -> int:
        return sum(one.is_judged for one in self.pupils)

    @cached_property
    def secure(self) -> int:
        return sum(one.is_secure for one in self.pupils)

    @property
    def in_need(self) -> int:
        return sum(one.need > 0 for one in self.pupils)

    @cached_property
    def need(self) -> float:
        return sum(one.need for one in self.pupils)


def class_skills(pupils: Sequence[Progress]) -> list[ClassSkill]:
    """Those that anyone has tried."""
    found = (
        ClassSkill(skill, [one.by_skill[key] for one in pupils if key in one.by_skill])
        for key, skill in SKILLS.items()
    )
    return [one for one in found if one.pupils]


def greatest_needs(skills: Sequence[ClassSkill]) -> list[ClassSkill]:
    """The skill that goes most wrong, and the next that its deck trains."""
    needs = sorted((one for one in skills if one.need), key=lambda one: -one.need)
    return [
        one
        for one in needs
        if DECK_FOR[one.skill.id] == DECK_FOR[needs[0].skill.id]
        and one.need >= needs[0].need * LEAST_SHARE
    ][:MOST_SKILLS_IN_A_LESSON]
