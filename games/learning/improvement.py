"""Whether a pupil has got better at a skill, by more than luck or easier cards would give.

The halves have the same deck and way of answering, and the later cards are about as hard or harder.
"""

from collections.abc import Hashable, Mapping, Sequence
from itertools import accumulate
from math import comb
from typing import NamedTuple, TypeVar

LEAST_TRIES = 10
LEAST_GAIN = 0.15
# Of a level. A few easier cards among many explain no gain.
EASIER_AT_MOST = 0.1
# For all of a pupil's skills together.
BY_CHANCE = 0.05

K = TypeVar("K", bound=Hashable)


class Answers(NamedTuple):
    right: int
    tries: int
    levels: int
    """The sum of the cards' levels."""

    @property
    def share(self) -> float:
        return self.right / self.tries

    @property
    def level(self) -> float:
        return self.levels / self.tries


class Halves(NamedTuple):
    before: Answers
    after: Answers

    @property
    def gain(self) -> float:
        return self.after.share - self.before.share


def improved(courses: Mapping[K, Sequence[Answers]]) -> list[tuple[K, Halves]]:
    """The greatest gain first. A course has the days of one sort of answer, the oldest first."""
    tested = [(key, halves) for key, days in courses.items() if (halves := _halves(days))]
    found = [
        (key, halves)
        for key, halves in tested
        if halves.gain >= LEAST_GAIN
        and halves.after.level >= halves.before.level - EASIER_AT_MOST
        and _chance_of(*halves) * len(tested) < BY_CHANCE
    ]
    return sorted(found, key=lambda one: -one[1].gain)


def _halves(days: Sequence[Answers]) -> Halves | None:
    """Split between days by the number of tries alone, so that no lucky split is picked."""
    if len(days) < 2:
        return None
    *so_far, total = accumulate(day.tries for day in days)
    split = 1 + min(range(len(so_far)), key=lambda at: abs(2 * so_far[at] - total))
    before, after = (
        Answers(*map(sum, zip(*half, strict=True))) for half in (days[:split], days[split:])
    )
    return Halves(before, after) if min(before.tries, after.tries) >= LEAST_TRIES else None


def _chance_of(before: Answers, after: Answers) -> float:
    """Fisher's exact test: that so many of the right answers fall in the later half by luck."""
    tries, right = before.tries + after.tries, before.right + after.right
    as_many = range(after.right, min(right, after.tries) + 1)
    ways = sum(comb(right, count) * comb(tries - right, after.tries - count) for count in as_many)
    return ways / comb(tries, after.tries)
