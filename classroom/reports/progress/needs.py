"""How a class stands in each skill, and what to teach next to whom."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from django.utils.safestring import SafeString

from classroom.reports.progress.charts import stage_bar
from classroom.reports.progress.stages import SkillProgress
from classroom.reports.progress.tracing import Progress
from classroom.roster.models import Student
from games.algebra.explaining import Skill
from games.kinds.books import SKILLS
from games.learning.mastery import Stage
from games.learning.training import DECK_FOR, deck_title_for

MOST_SKILLS_IN_A_LESSON, MOST_GROUPS = 3, 4
# Of those who have played, the share with a stage that makes a skill the class's.
PRACTISED_BY = 1 / 4
# Of the greatest need. A stray slip at a skill that most cards use would take over the lesson.
LEAST_SHARE = 1 / 4


@dataclass(frozen=True)
class ClassSkill:
    skill: Skill
    pupils: Sequence[tuple[Student, SkillProgress]]
    """Those who have tried it."""
    players: int
    """How many have tried anything."""

    @property
    def tries(self) -> int:
        return sum(one.tries for _pupil, one in self.pupils)

    @property
    def right(self) -> int:
        return sum(one.right for _pupil, one in self.pupils)

    @cached_property
    def stages(self) -> Counter[Stage]:
        return Counter(one.stage for _pupil, one in self.pupils)

    @property
    def bar(self) -> SafeString:
        return stage_bar(self.stages, self.players)

    @property
    def judged(self) -> int:
        return len(self.pupils) - self.stages[Stage.TOO_FEW]

    @property
    def is_judged(self) -> bool:
        return self.judged >= self.players * PRACTISED_BY

    @property
    def secure(self) -> int:
        return self.stages[Stage.SECURE]

    @cached_property
    def last(self) -> date:
        """For the middle pupil, so that one who practises at home does not move it."""
        return sorted(one.last for _pupil, one in self.pupils)[len(self.pupils) // 2]

    @property
    def in_need(self) -> int:
        return sum(one.need > 0 for _pupil, one in self.pupils)

    @cached_property
    def need(self) -> float:
        return sum(one.need for _pupil, one in self.pupils)

    @cached_property
    def to_teach(self) -> list[Student]:
        """A wrong try or two is no ground for naming a pupil."""
        return [pupil for pupil, one in self.pupils if one.stage == Stage.PRACTISE_MORE]

    @property
    def deck_title(self) -> str:
        return deck_title_for(self.skill.id)

    @property
    def unnamed(self) -> int:
        return self.in_need - len(self.to_teach)


def class_skills(pupils: Sequence[Progress]) -> list[ClassSkill]:
    """Those that anyone has tried."""
    players = sum(bool(one.days) for one in pupils)
    found = (
        (skill, [(one.pupil, one.by_skill[key]) for one in pupils if key in one.by_skill])
        for key, skill in SKILLS.items()
    )
    return [ClassSkill(skill, tried, players) for skill, tried in found if tried]


def groups_beside(lesson: Sequence[ClassSkill], skills: Sequence[ClassSkill]) -> list[ClassSkill]:
    """The other skills that most pupils have to practise more."""
    taken = {one.skill.id for one in lesson}
    others = (one for one in skills if one.to_teach and one.skill.id not in taken)
    return sorted(others, key=lambda one: (-len(one.to_teach), -one.need))[:MOST_GROUPS]


def greatest_needs(skills: Sequence[ClassSkill]) -> list[ClassSkill]:
    """The skill that goes most wrong, and the next that its deck trains."""
    trained = (one for one in skills if one.skill.id in DECK_FOR)
    needs = sorted((one for one in trained if one.need), key=lambda one: -one.need)
    return [
        one
        for one in needs
        if DECK_FOR[one.skill.id] == DECK_FOR[needs[0].skill.id]
        and one.need >= needs[0].need * LEAST_SHARE
    ][:MOST_SKILLS_IN_A_LESSON]
