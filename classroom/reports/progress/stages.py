"""How far a pupil has come with one skill, and whether there is enough to say."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from games.algebra.explaining import Skill
from games.learning.mastery import AT_FIRST, LATEST_AT_A_SKILL, MASTERED, after_all, need_of

ENOUGH_TRIES = 5
ON_THE_WAY = 0.5


class Stage(TextChoices):
    MASTERED = "mastered", _("Mastered")
    ON_THE_WAY = "on-the-way", _("On the way")
    NEEDS_WORK = "needs-work", _("Needs work")
    TOO_LITTLE = "too-little", _("Too little yet")


@dataclass(slots=True)
class SkillProgress:
    skill: Skill
    known: float = AT_FIRST
    tries: int = 0
    right: int = 0
    course: list[tuple[int, float]] = field(default_factory=list)
    """Mastery at the end of each period that had a try, once there were enough."""
    latest: Sequence[float] = ()

    def add(self, period: int, weights: Sequence[float]) -> None:
        """A period's tries, in order. A right one weighs less than 1, and a wrong one more."""
        self.known = after_all(self.known, weights)
        self.latest = [*self.latest, *weights][-LATEST_AT_A_SKILL:]
        self.tries += len(weights)
        self.right += len([weight for weight in weights if weight < 1.0])
        if self.is_judged:
            self.course.append((period, self.known))

    @property
    def is_judged(self) -> bool:
        return self.tries >= ENOUGH_TRIES

    @property
    def is_mastered(self) -> bool:
        return self.is_judged and self.known >= MASTERED

    @property
    def need(self) -> float:
        return need_of(self.known, self.latest)

    @property
    def needs_practice(self) -> bool:
        return self.need > 0 or (self.is_judged and self.known < MASTERED)

    @property
    def stage(self) -> Stage:
        if not self.is_judged:
            return Stage.TOO_LITTLE
        if self.is_mastered:
            return Stage.MASTERED
        return Stage.ON_THE_WAY if self.known >= ON_THE_WAY else Stage.NEEDS_WORK

    @property
    def percent(self) -> int | None:
        """Rounded down, so that the figure never reaches a stage before the pupil does."""
        return int(self.known * 100) if self.is_judged else None
