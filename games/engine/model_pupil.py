"""Simulated pupils, for experiments and the demo: what they make of a card."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from math import prod
from random import Random

from msgspec.structs import replace

from games.cards.answer_key import AnswerKey
from games.engine.autoplay import Beliefs
from games.engine.match import Match
from games.engine.working import Answered, OpenTask
from games.kinds import DeckKind
from games.learning.evidence import skills_of
from games.learning.telling_apart import slips_on


class Way(StrEnum):
    WORKS = "works"
    GUESSES = "guesses"
    COPIES = "copies"
    """Gives the answer that was last shown, and guesses until one is."""
    IDLES = "idles"
    """Never works a card out."""


@dataclass(frozen=True)
class ModelPupil:
    error: float = 0
    """The chance of going wrong, for each skill that a form needs."""
    errors: Mapping[str, float] = field(default_factory=dict)
    """Instead of `error`, for some skills."""
    planted: str | None = None
    """A mistake that they make, `habit` of the times that it can be made."""
    habit: float = 0.7
    right: float | None = None
    """Instead of errors, the chance of going right on any form."""
    think_ms: int = 12_000
    """What each answer takes."""
    way: Way = Way.WORKS

    def answer(
        self, task: OpenTask, latest: Answered | None, key: AnswerKey, chance: Random
    ) -> str:
        """Never the one that was just wrong. One who misses theirs among the choices picks any."""
        answer = None
        if self.way == Way.WORKS:
            answer = self.takes_for(task.text, key, chance)
        elif self.way == Way.COPIES and latest:
            answer = latest.simplest
        if answer and task.choices:
            answer = _among(task.choices, answer, key.kind)
        tried = task.hint.taken_for if task.hint else None
        if answer and answer != tried:
            return answer
        # One who is right a set share of the time gets no more by luck.
        barred = (tried, None if self.right is None else key.simplify(task.text))
        return chance.choice([one for one in task.choices or key.simplest if one not in barred])

    def takes_for(self, text: str, key: AnswerKey, chance: Random) -> str:
        """What they make of a form this time. An error is a typical one or a guess, by halves."""
        planted = slips_on(text, key.kind).get(self.planted) if self.planted else None
        if planted and chance.random() < self.habit:
            return planted
        errors = (self.errors.get(skill, self.error) for skill in skills_of(text, key.kind))
        right = prod(1 - error for error in errors) if self.right is None else self.right
        if chance.random() < right:
            return key.simplify(text)
        slips = slips_on(text, key.kind)
        others = [value for value in key.simplest if value != key.simplify(text)]
        return chance.choice(list(slips.values()) if slips and chance.random() < 0.5 else others)


def beliefs_of(match: Match, pupils: Sequence[ModelPupil], chance: Random) -> Beliefs:
    """Where no work is shown, they play as strong bots with a faulty answer key."""
    key = match.game.answer_key(match.deal)
    return lambda seat: _Beliefs(pupils[seat], key, chance).as_key()


class _Beliefs(dict[str, int]):
    """Stands in for a key's `values`, and works out only those that are asked for."""

    def __init__(self, pupil: ModelPupil, key: AnswerKey, chance: Random) -> None:
        self._pupil, self._key, self._chance = pupil, key, chance
        self._answers = list(key.simplest)

    def as_key(self) -> AnswerKey:
        return replace(self._key, values=self, simplest=self._answers)

    def __missing__(self, text: str) -> int:
        key = self._key
        answer = self._pupil.takes_for(text, key, self._chance)
        answer = _among(key.simplest, answer, key.kind) or answer
        if answer not in self._answers:
            self._answers.append(answer)
        return self.setdefault(text, self._answers.index(answer))


def _among(answers: Sequence[str], answer: str, kind: DeckKind) -> str | None:
    if answer in answers:
        return answer
    return next((one for one in answers if _equal(one, answer, kind)), None)


@lru_cache(maxsize=65_536)
def _equal(one: str, other: str, kind: DeckKind) -> bool:
    left, right = kind.parse(one), kind.parse(other)
    return left == right or kind.alike(left, right)
