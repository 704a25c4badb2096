"""What a pupil can be proud of, and what went better than last time. All of it is counted."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise
from math import isclose
from typing import Literal, NamedTuple

from games.learning.evidence import Kind

LEAST_TRIES = 3
LEAST_GAIN = 0.1


class Try(NamedTuple):
    text: str
    right: bool
    kind: str = Kind.TYPED
    deck: str = ""
    level: int | None = None
    helped: bool = False
    skills: tuple[str, ...] = ()
    """All that the card takes."""

    @property
    def sort(self) -> tuple[object, ...]:
        """Only tries of one sort are compared."""
        return self.deck, self.kind, self.level, self.helped


class Pride(NamedTuple):
    reason: Literal["all", "run", "skill", "comeback", "card", "tried"]
    number: int = 0
    about: str = ""
    """A skill's id, or a card's text."""


class Gain(NamedTuple):
    skill: str | None
    """None for all cards."""
    right_before: int
    tried_before: int
    right: int
    tried: int

    @property
    def size(self) -> float:
        return self.right / self.tried - self.right_before / self.tried_before

    def is_like(self, other: "Gain") -> bool:
        return all(isclose(a, b, rel_tol=0.15) for a, b in zip(self[1:], other[1:], strict=True))


def pride_in(tries: Sequence[Try]) -> Pride:
    """The best thing that is true of at least one try, oldest first."""
    right = [one for one in tries if one.right]
    if not right:
        return Pride("tried", len({one.text for one in tries}))
    if len(right) == len(tries) > 1:
        return Pride("all", len(tries))
    run = max(len(list(run)) for is_right, run in groupby(one.right for one in tries) if is_right)
    if run >= LEAST_TRIES:
        return Pride("run", run)
    flawless = [(len(of), skill) for skill, of in _by_skill(tries).items() if _right(of) == len(of)]
    if flawless and max(flawless)[0] >= LEAST_TRIES:
        return Pride("skill", *max(flawless))
    if comeback := next((b for a, b in pairwise(tries) if b.right and not a.right), None):
        return Pride("comeback", about=comeback.text)
    return Pride("card", about=max(right, key=lambda one: len(one.text)).text)


def gains(before: Sequence[Try], now: Sequence[Try]) -> list[Gain]:
    """Over all cards if there is one, and then in the skills that gained most."""
    earlier = _by_skill(before)
    in_skills = (_gain(skill, earlier[skill], of) for skill, of in _by_skill(now).items())
    best_first = sorted(filter(None, in_skills), key=lambda gain: -gain.size)
    found: list[Gain] = []
    for gain in filter(None, [_gain(None, before, now), *best_first]):
        # A skill that nearly the same cards take would say the same again.
        if not any(gain.is_like(other) for other in found):
            found.append(gain)
    return found


def mended(before: Sequence[Try], now: Sequence[Try]) -> str | None:
    """A card that was only wrong last time, and is only right now, without help."""
    was_right = {one.text for one in before if one.right}
    missed = {(one.text, one.kind) for one in before if one.text not in was_right}
    still = {one.text for one in now if not one.right}
    unaided = (one for one in now if not one.helped and one.text not in still)
    return next((one.text for one in unaided if (one.text, one.kind) in missed), None)


def _gain(skill: str | None, before: Sequence[Try], now: Sequence[Try]) -> Gain | None:
    sorts = {one.sort for one in before} & {one.sort for one in now}
    before, now = ([one for one in tries if one.sort in sorts] for tries in (before, now))
    if min(len(before), len(now)) < LEAST_TRIES:
        return None
    # Last time's share of each sort, so that more easy cards are no gain.
    alike = {sort: [one for one in before if one.sort == sort] for sort in sorts}
    expected = sum(_right(alike[one.sort]) / len(alike[one.sort]) for one in now)
    gain = Gain(skill, _right(before), len(before), _right(now), len(now))
    return gain if min(gain.size, (gain.right - expected) / len(now)) >= LEAST_GAIN else None


def _by_skill(tries: Sequence[Try]) -> dict[str, list[Try]]:
    found = defaultdict(list)
    for one in tries:
        for skill in one.skills:
            found[skill].append(one)
    return found


def _right(tries: Sequence[Try]) -> int:
    return sum(one.right for one in tries)
