"""Which mistakes are a pupil's own, and which ones their answers cannot yet tell apart."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import exp, lgamma, log

from games.learning.days import Day, Made

LEAST_TIMES = 3
# A habit is judged on the latest whole days that hold this many unaided tries at its skill.
LATELY = 100
# Stray slips are taken to give one and the same mistake this often for each other wrong answer.
STRAY_FOR_A_WRONG, STRAY_AT_LEAST = 0.25, 0.5
BY_CHANCE = 0.001
# Two answers that a rival does not explain may be stray slips.
LEAD = 3
# A less likely rival yields after this many shared answers, and as many for each of its own.
SHARED_ENOUGH = 10
DAYS_SUSPECTED, MOST_SUSPECTED = 3, 2


def habits_of(days: Sequence[Day]) -> list[str]:
    """From a pupil's days, the oldest first. Only unaided typed answers count."""
    made: dict[str, list[tuple[int, Made]]] = defaultdict(list)
    times: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))
    lately: dict[str, tuple[int, int]] = {}
    for number, day in enumerate(days):
        for one in day.mistakes:
            if not one.unaided:
                continue
            for mistake in one.mistakes:
                made[mistake].append((number, one))
            for skill in one.skills + one.other_skills:
                if skill not in lately:
                    lately[skill] = _lately(skill, days)
                if number >= lately[skill][0]:
                    for mistake in one.mistakes:
                        times[mistake][skill] += one.unaided

    def since(first: int, mistake: str) -> list[Made]:
        return [one for number, one in made[mistake] if number >= first]

    def is_a_habit(mistake: str) -> bool:
        # It is weighed against the other wrong answers on cards with the same skill.
        for skill, count in times[mistake].items():
            first, wrong = lately[skill]
            if _is_beyond_chance(count, wrong - count):
                own = since(first, mistake)
                rivals = {rival for one in own for rival in one.mistakes} - {mistake}
                if all(
                    _stands_against(mistake, rival, own, since(first, rival), wrong - count)
                    for rival in rivals
                ):
                    return True
        return False

    return list(filter(is_a_habit, list(made)))


def _stands_against(
    mistake: str, rival: str, own: Sequence[Made], rivals: Sequence[Made], other_wrong: int
) -> bool:
    """The answers that only one of the two explains decide about those that both do."""
    apart = sum(one.unaided for one in own if rival not in one.mistakes)
    against = sum(one.unaided for one in rivals if mistake not in one.mistakes)
    if apart >= 2 * against + LEAD or _is_beyond_chance(apart, other_wrong - against):
        return True
    shared = (one for one in own if rival in one.mistakes)
    ahead = sum(
        one.unaided for one in shared if one.mistakes.index(rival) > one.mistakes.index(mistake)
    )
    return ahead >= SHARED_ENOUGH * (1 + against)


def _lately(skill: str, days: Sequence[Day]) -> tuple[int, int]:
    """The number of the first day that counts, and the wrong answers at the skill since."""
    tries = wrong = 0
    for number in reversed(range(len(days))):
        if counts := days[number].skills.get(skill):
            tries += counts.unaided
            wrong += counts.unaided - counts.unaided_right
            if tries >= LATELY:
                return number, wrong
    return 0, wrong


@lru_cache(maxsize=4096)
def _is_beyond_chance(times: int, other_wrong: int) -> bool:
    """By the tail of a Poisson distribution, which a geometric series bounds from above."""
    expected = STRAY_AT_LEAST + STRAY_FOR_A_WRONG * max(other_wrong, 0)
    if times < max(LEAST_TIMES, expected):
        return False
    exactly = exp(times * log(expected) - expected - lgamma(times + 1))
    return exactly / (1 - expected / (times + 1)) < BY_CHANCE


def suspected_by(days: Sequence[Day]) -> tuple[tuple[str, ...], ...]:
    """Groups of mistakes that gave the same answer lately, where none has a lead on the others."""
    made = [one for day in days[-DAYS_SUSPECTED:] for one in day.mistakes]
    shared, explained = Counter[tuple[str, ...]](), Counter[str]()
    for one in made:
        shared[one.mistakes] += one.times
        explained.update(dict.fromkeys(one.mistakes, one.unaided))
    groups = []
    for mistakes, _times in shared.most_common():
        most = max(explained[mistake] for mistake in mistakes)
        close = tuple(mistake for mistake in sorted(mistakes) if most - explained[mistake] <= LEAD)
        if len(close) > 1 and close not in groups:
            groups.append(close)
    return tuple(groups[:MOST_SUSPECTED])
