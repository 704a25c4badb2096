"""How far a pupil has come with one skill, in the words that every page uses."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from django.utils.translation import gettext_lazy as _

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
    days: list[AtASkill] = field(default_factory=list)
    dates: list[date] = field(default_factory=list)
    """One for each of the days."""

    @property
    def last(self) -> date:
        return self.dates[-1]

    @cached_property
    def tries(self) -> int:
        return sum([day.tries for day, _all in self.days])

    @property
    def right(self) -> int:
        return sum(day.right for day, _all in self.days)

    @cached_property
    def standing(self) -> Standing:
        return standing_after(self.days)

    def course(self, starts: Sequence[date]) -> list[tuple[int, Stage]]:
        """The stage at the end of each period that had a try, once there were enough."""
        ends = {bisect_right(starts, day) - 1: count for count, day in enumerate(self.dates, 1)}
        stages = ((at, standing_after(self.days[:count]).stage) for at, count in ends.items())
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
