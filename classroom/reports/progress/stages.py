"""How far a pupil has come with one skill, in the words that every page uses."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from django.utils.translation import gettext_lazy as _

from classroom.play.log.days import DatedDay
from games.algebra.explaining import Skill
from games.learning.mastery import AtASkill, Stage, Standing, standing_after

WORDS = {
    Stage.SECURE: _("Secure"),
    Stage.ON_THE_WAY: _("On the way"),
    Stage.PRACTISE_MORE: _("Practise more"),
    Stage.TOO_FEW: _("Too few tries"),
}
# For where there is no room for the words, and for those who cannot tell the colours apart.
SIGNS = {Stage.SECURE: "✓", Stage.ON_THE_WAY: "◐", Stage.PRACTISE_MORE: "!", Stage.TOO_FEW: "?"}


@dataclass
class SkillProgress:
    skill: Skill
    days: Sequence[DatedDay]
    """Those that have the skill, the oldest first."""

    @property
    def last(self) -> date:
        return self.days[-1].date

    @property
    def _counts(self) -> list[AtASkill]:
        """Not kept: a class's year of these would keep the garbage collector busy."""
        key = self.skill.id
        return [(day.skills[key], day.all) for day in self.days]

    @cached_property
    def tries(self) -> int:
        key = self.skill.id
        return sum([day.skills[key].tries for day in self.days])

    @property
    def right(self) -> int:
        return sum(day.right for day, _all in self._counts)

    @cached_property
    def standing(self) -> Standing:
        return standing_after(self._counts)

    def course(self, starts: Sequence[date]) -> list[tuple[int, Stage]]:
        """The stage at the end of each period that had a try, once there were enough."""
        counts = self._counts
        ends = {bisect_right(starts, day.date) - 1: end for end, day in enumerate(self.days, 1)}
        stages = ((at, standing_after(counts[:end]).stage) for at, end in ends.items())
        return [(at, stage) for at, stage in stages if stage != Stage.TOO_FEW]

    @property
    def stage(self) -> Stage:
        return self.standing.stage

    @property
    def words(self) -> str:
        return str(WORDS[self.stage])

    @property
    def is_judged(self) -> bool:
        return self.stage != Stage.TOO_FEW

    @property
    def is_secure(self) -> bool:
        return self.stage == Stage.SECURE

    @property
    def need(self) -> float:
        return self.standing.need

    @property
    def needs_practice(self) -> bool:
        return self.need > 0 or (self.is_judged and not self.is_secure)
