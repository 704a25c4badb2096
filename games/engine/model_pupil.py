"""Simulated pupils, for experiments and the demo: strong bots with a faulty answer key."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import prod
from random import Random

from msgspec.structs import replace

from games.cards.answer_key import AnswerKey
from games.engine.match import Match
from games.engine.players import Strength
from games.engine.simulation import play_out
from games.kinds import DeckKind
from games.learning.evidence import skills_of

# At a bot's pace this is about 200 moves, which is more than a lesson holds.
LONGEST_MS = 10 * 60_000


@dataclass(frozen=True)
class ModelPupil:
    error: float
    """The chance of going wrong, for each skill that a form needs."""
    errors: Mapping[str, float] = field(default_factory=dict)
    """Instead of `error`, for some skills."""
    planted: str | None = None
    """A mistake that they make, `habit` of the times that it can be made."""
    habit: float = 0.7

    def takes_for(self, text: str, key: AnswerKey, chance: Random) -> str:
        """What they make of a form this time. An error is a typical one or a guess, by halves."""
        slips = _slips(text, key.kind)
        if self.planted and self.planted in slips and chance.random() < self.habit:
            return slips[self.planted]
        skills = skills_of(text, key.kind)
        if chance.random() < prod(1 - self.errors.get(skill, self.error) for skill in skills):
            return key.simplify(text)
        is_typical = slips and chance.random() < 0.5
        return chance.choice(list(slips.values()) if is_typical else key.simplest)


def play_as(match: Match, pupils: Sequence[ModelPupil], chance: Random) -> Match:
    """Play Algebra Eights or quick practice to the end, thinking afresh after every move."""
    key = match.game.answer_key(match.deal)
    choices: Mapping[str, Sequence[str]] = getattr(match.deal, "choices", {})

    def beliefs(seat: int) -> AnswerKey:
        return _Beliefs(pupils[seat], key, choices, chance).as_key()

    for _ in play_out(match, [Strength.STRONG] * len(pupils), chance, beliefs):
        # Those who are wrong more often than right never run out of cards.
        if match.last_at > LONGEST_MS and not match.result:
            match.append(match.end(match.last_at, chance))
    return match


class _Beliefs(dict[str, int]):
    """Stands in for a key's `values`, and works out only those that are asked for."""

    def __init__(
        self,
        pupil: ModelPupil,
        key: AnswerKey,
        choices: Mapping[str, Sequence[str]],
        chance: Random,
    ) -> None:
        self._pupil, self._key, self._choices, self._chance = pupil, key, choices, chance
        self._answers = list(key.simplest)

    def as_key(self) -> AnswerKey:
        return replace(self._key, values=self, simplest=self._answers)

    def __missing__(self, text: str) -> int:
        key = self._key
        answer = self._pupil.takes_for(text, key, self._chance)
        offered = self._choices.get(text)
        if answer != key.simplify(text) or offered:
            alike = (one for one in offered or key.simplest if _equal(one, answer, key.kind))
            # One whose answer is not among the four picks any.
            answer = next(alike, None) or (self._chance.choice(offered) if offered else answer)
        if answer not in self._answers:
            self._answers.append(answer)
        return self.setdefault(text, self._answers.index(answer))


@lru_cache(maxsize=8192)
def _slips(text: str, kind: DeckKind) -> dict[str, str]:
    return kind.slips(kind.parse(text))


@lru_cache(maxsize=65_536)
def _equal(one: str, other: str, kind: DeckKind) -> bool:
    left, right = kind.parse(one), kind.parse(other)
    return left == right or kind.alike(left, right)
