"""A target that a table reaches in about a given time, at the pace of medium bots."""

from functools import cache
from random import Random
from statistics import mean

TRIALS = 200
# How often a second player has nine alike at STOP, times the number of players.
COMPANY = 1.3
# What a round's answers give a pupil who is right three times in four.
USUAL_FOR_ANSWERS = 15


def suggested_target_with_work(players: int, minutes: int) -> int:
    """More than the leader has a round too early, and no more than they have in time."""
    rounds = max(1, round(60 * minutes / (65 + 20 * players)))
    return USUAL_FOR_ANSWERS * rounds + (players // 2 if rounds > 1 else 0)


@cache
def suggested_target(players: int, minutes: int, has_maths: bool) -> int:
    """What the leader usually has by then. Ranks differ so much that no formula comes close."""
    rounds = max(1, round(60 * minutes / _seconds_a_round(players, has_maths)))
    chance = Random(0)
    return round(mean(_lead(players, rounds, chance) for _ in range(TRIALS)))


def _lead(players: int, rounds: int, chance: Random) -> float:
    """Halfway through the last round, so that it is the one to pass the target."""
    totals = [0] * players
    before = 0
    for _ in range(rounds):
        before = max(totals)
        winners = 2 if players == 2 or chance.random() < COMPANY / players else 1
        for seat in chance.sample(range(players), winners):
            totals[seat] += chance.randrange(players) + 2
    return (before + 1 + max(totals)) / 2


def _seconds_a_round(players: int, has_maths: bool) -> float:
    """From one deal to the next."""
    trading: float = 3.4 * players**1.6
    return 28 + 2.5 * trading if has_maths else 20 + trading
