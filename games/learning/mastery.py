"""How far a pupil has come with each skill. Reports, fitted hands and practice all ask here."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from math import log
from typing import NamedTuple, TypeAlias

from games.learning.days import Counts, Day

Mastery: TypeAlias = Mapping[str, float]
"""For each skill that has been tried, the chance that the next try is right."""

ENOUGH_TRIES = 5
# "Lately" is the latest whole days that hold this many tries at the skill.
LATELY = 20
GOES_WELL = 0.7
# Before any try, and counted as two of them, so that a few lucky ones do not pass for much.
AT_FIRST, AT_FIRST_COUNTS_AS = 0.3, 2
MASTERED = 0.85
# The cap keeps one who guesses from outweighing a class.
MOST_WRONG_COUNTED = 3

TESTED_LATELY = 40
PASSED_ON_OTHER_DAYS = 3
# The answers must be 400 times as likely from a pupil who is right 90 % of the time as from one
# who is right 60 %. The bar is high because every skill is judged again after every lesson.
FOR_A_RIGHT, FOR_A_WRONG, BEYOND_LUCK = log(0.9 / 0.6), log(0.1 / 0.4), log(400)


class Stage(StrEnum):
    SECURE = "secure"
    ON_THE_WAY = "on-the-way"
    PRACTISE_MORE = "practise-more"
    TOO_FEW = "too-few"


class Standing(NamedTuple):
    stage: Stage
    chance: float
    """That the next try is right. It picks cards, and is never shown."""
    need: float
    """How badly the skill needs work. None does, where it goes well."""


def standing_after(days: Sequence[Counts]) -> Standing:
    """From the days at one skill, the oldest first."""
    tries = right = 0
    for day in reversed(days):
        tries, right = tries + day.tries, right + day.right
        if tries >= LATELY:
            break
    chance = (right + AT_FIRST * AT_FIRST_COUNTS_AS) / (tries + AT_FIRST_COUNTS_AS)
    goes_well = right >= GOES_WELL * tries
    need = 0 if goes_well else min(tries - right, MOST_WRONG_COUNTED) * (1 - right / tries)
    if tries < ENOUGH_TRIES:
        return Standing(Stage.TOO_FEW, chance, need)
    if not goes_well:
        return Standing(Stage.PRACTISE_MORE, chance, need)
    if _is_secure(days):
        return Standing(Stage.SECURE, max(chance, MASTERED), need)
    return Standing(Stage.ON_THE_WAY, chance, need)


def _is_secure(days: Sequence[Counts]) -> bool:
    tested = passed = on_one_day = 0
    for day in reversed(days):
        tested, passed = tested + day.tested, passed + day.passed
        on_one_day = max(on_one_day, day.passed)
        if tested >= TESTED_LATELY and passed - on_one_day >= PASSED_ON_OTHER_DAYS:
            break
    return (
        passed - on_one_day >= PASSED_ON_OTHER_DAYS
        and passed >= MASTERED * tested
        and passed * FOR_A_RIGHT + (tested - passed) * FOR_A_WRONG >= BEYOND_LUCK
    )


def standings(days: Iterable[Day]) -> dict[str, Standing]:
    """From a pupil's days, the oldest first. Untried skills are left out."""
    by_skill = defaultdict(list)
    for day in days:
        for skill, counts in day.skills.items():
            by_skill[skill].append(counts)
    tried = ((skill, own) for skill, own in by_skill.items() if any(day.tries for day in own))
    return {skill: standing_after(own) for skill, own in tried}


def mastery_after(days: Iterable[Day]) -> dict[str, float]:
    return {skill: one.chance for skill, one in standings(days).items()}


def neediest_skill(days: Iterable[Day]) -> str | None:
    """Where none goes wrong, the weakest that is not secure."""
    ranked = [
        (-one.need, one.chance, skill)
        for skill, one in standings(days).items()
        if one.stage != Stage.SECURE
    ]
    return min(ranked)[-1] if ranked else None
