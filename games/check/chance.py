"""Whether a difference between before and after is more than chance would give.

The class, its skills and its mistakes swap whole pupils, and one pupil swaps pairs of cards. The
skills share the one in 20. A mistake is judged on the answered cards that allowed it.
"""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

ONE_IN = 20
# With fewer differences, even all in one direction is not that rare.
FEWEST_DIFFERENCES = 6


class Change(StrEnum):
    UP = "up"
    DOWN = "down"
    TOO_SMALL = "too-small"


def change_in(differences: Iterable[int], *, one_in: int = ONE_IN) -> Change:
    """An exact paired permutation test, two-sided.

    If nothing has changed, each difference might as well have had the other sign. A total counts
    if fewer than one in so many of the ways to give them signs come as far from zero.
    """
    moved = [one for one in differences if one]
    totals = Counter({0: 1})
    for one in moved:
        earlier, totals = totals, Counter()
        for total, ways in earlier.items():
            totals[total + one] += ways
            totals[total - one] += ways
    seen = sum(moved)
    as_far = sum(ways for total, ways in totals.items() if abs(total) >= abs(seen))
    if as_far * one_in >= totals.total():
        return Change.TOO_SMALL
    return Change.UP if seen > 0 else Change.DOWN
