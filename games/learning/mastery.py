"""Bayesian knowledge tracing: for each skill, how likely it is that a pupil has mastered it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from games.learning.evidence import Kind

Mastery: TypeAlias = Mapping[str, float]
Try: TypeAlias = tuple[Sequence[str], Kind, bool]
"""The skills, the kind, and whether it was right."""

AT_FIRST = 0.3
LEARNT_AT_A_TRY = 0.05
# Without forgetting, a long run of right answers would hide any later trouble.
FORGOTTEN_AT_A_TRY = 0.01
# Right without mastery, and wrong with it. One who half knows a skill is often right, and more
# often among four choices, so a short lucky run must not pass for mastery.
GUESS = {Kind.TYPED: 0.35, Kind.CHOSEN: 0.5, Kind.MATCHED: 0.6}
SLIP = {Kind.TYPED: 0.08, Kind.CHOSEN: 0.08, Kind.MATCHED: 0.15}
MASTERED = 0.85
RECENT_TRIES = 40
# Of a pupil's tries at one skill. The cap keeps one who guesses from outweighing a class.
LATEST_AT_A_SKILL, MOST_WRONG_COUNTED = 10, 3

# By kind and outcome: how much likelier that is without mastery than with it.
WEIGHTS = {(kind, True): GUESS[kind] / (1 - SLIP[kind]) for kind in Kind}
WEIGHTS |= {(kind, False): (1 - GUESS[kind]) / SLIP[kind] for kind in Kind}


def after_all(known: float, weights: Iterable[float]) -> float:
    """Mastery after some tries at one skill, each given by its number in `WEIGHTS`."""
    kept = 1 - FORGOTTEN_AT_A_TRY
    for weight in weights:
        known /= known + (1.0 - known) * weight
        known = known * kept + (1.0 - known) * LEARNT_AT_A_TRY
    return known


def traced(tries: Iterable[Try]) -> dict[str, float]:
    """From each try's skills, kind and outcome, the oldest first. Untried skills are left out."""
    return {skill: after_all(AT_FIRST, own) for skill, own in _weights_by_skill(tries).items()}


def need_of(known: float, weights: Sequence[float]) -> float:
    """How badly a skill needs work. Low mastery alone may mean few tries, all of them right."""
    wrong = sum(weight > 1 for weight in weights[-LATEST_AT_A_SKILL:])
    return 0 if known >= MASTERED else min(wrong, MOST_WRONG_COUNTED) * (1 - known)


def neediest_skill(tries: Iterable[Try]) -> str | None:
    """Where none goes wrong, the one that is furthest from mastered."""
    ranked = [
        (-need_of(known, own), known, skill)
        for skill, own in _weights_by_skill(tries).items()
        if (known := after_all(AT_FIRST, own)) < MASTERED
    ]
    return min(ranked)[-1] if ranked else None


def _weights_by_skill(tries: Iterable[Try]) -> dict[str, list[float]]:
    weights = defaultdict(list)
    for skills, kind, right in tries:
        for skill in skills:
            weights[skill].append(WEIGHTS[kind, right])
    return weights


def recent_error(tries: Sequence[Try]) -> float:
    """Wrong tries for each use of a skill. Mastery alone is blind to steady carelessness."""
    recent = tries[-RECENT_TRIES:]
    uses = sum(max(len(skills), 1) for skills, _kind, _right in recent)
    # As if one more had been wrong, so that a few lucky tries do not count as none.
    return (sum(not right for _skills, _kind, right in recent) + 1) / (uses + 2)
