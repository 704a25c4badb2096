"""A target that a table reaches in about a given time. The constants are fitted to medium bots."""

from math import sqrt


def suggested_target(players: int, minutes: int, has_maths: bool) -> int:
    rounds = 60 * minutes / _seconds_a_round(players, has_maths)
    # Two players always finish together, and at a larger table one in four has company.
    winners = 2 if players == 2 else 1.25
    usual_wins = rounds * winners / players
    # The match ends with its luckiest player, who is further ahead the more rivals there are.
    leaders_wins = usual_wins + sqrt(usual_wins * (1 - winners / players)) * 0.7
    usual_points = (players + 3) / 2
    return max(2, round(leaders_wins * usual_points))


def _seconds_a_round(players: int, has_maths: bool) -> float:
    """From one deal to the next."""
    trading: float = 2.6 * players**1.7
    return 25 + 2.5 * trading if has_maths else 18 + trading
