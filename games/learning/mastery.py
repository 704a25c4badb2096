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
# Answers are weighed by how much likelier they are from a pupil who is right 90 % of the time than
# from one who is right 60 %. The odds must be high, since every skill is judged after every lesson.
FOR_A_RIGHT, FOR_A_WRONG = log(0.9 / 0.6), log(0.1 / 0.4)
ODDS = log(5000)
# A good run is less often luck in one who got nearly all cards right on those days.
ODDS_WHERE_ALL_GOES_WELL = log(100)

AtASkill: TypeAlias = tuple[Counts, Counts]
"""A day's tries at one skill, and all of that day's."""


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


def standing_after(days: Sequence[AtASkill]) -> Standing:
    """From the days at one skill, the oldest first."""
    tries = right = 0
    for day, _all in reversed(days):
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


def _is_secure(days: Sequence[AtASkill]) -> bool:
    tested = passed = on_one_day = all_tested = all_passed = 0
    for day, whole in reversed(days):
        tested, passed = tested + day.tested, passed + day.passed
        all_tested, all_passed = all_tested + whole.tested, all_passed + whole.passed
        on_one_day = max(on_one_day, day.passed)
        if tested >= TESTED_LATELY and passed - on_one_day >= PASSED_ON_OTHER_DAYS:
            break
    all_goes_well = all_tested >= TESTED_LATELY and all_passed >= MASTERED * all_tested
    weight = passed * FOR_A_RIGHT + (tested - passed) * FOR_A_WRONG
    return (
        passed - on_one_day >= PASSED_ON_OTHER_DAYS
        and passed >= MASTERED * tested
        and weight >= (ODDS_WHERE_ALL_GOES_WELL if all_goes_well else ODDS)
    )


def standings(days: Iterable[Day]) -> dict[str, Standing]:
    """From a pupil's days, the oldest first. Untried skills are left out."""
    by_skill = defaultdict(list)
    for day in days:
        for skill, counts in day.skills.items():
            by_skill[skill].append((counts, day.all))
    tried = ((skill, own) for skill, own in by_skill.items() if any(day.tries for day, _ in own))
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
