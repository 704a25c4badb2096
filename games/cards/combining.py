"""How often a hand holds two cards that combine into the top card."""

from collections.abc import Iterable
from functools import cache
from math import comb

from games.cards.card import Suit

HAND = 7
_COPIES = len(Suit)
# Counts for hands of 0, 1, 2, ... cards share one integer, this many bits each, so
# that multiplying two such integers counts the ways to take cards from two heaps.
_BITS = 64
_ONE_CARD = 1 << _BITS
_UP_TO_A_HAND = (1 << _BITS * (HAND + 1)) - 1
_ANY_OF: list[int] = [(1 + _ONE_CARD) ** copies for copies in range(_COPIES + 1)]


def share_that_combines(combinations: Iterable[tuple[int, int, int]], values: int) -> float:
    """The exact share of hands, over all top cards. A combination is `(left, right, made)`."""
    hands = comb(max(_COPIES * values - 1, 0), HAND)
    if not hands:
        return 0.0
    partners = [[0] * values for _ in range(values)]
    for left, right, made in combinations:
        partners[made][left] |= 1 << right
        partners[made][right] |= 1 << left
    without = sum(_hands_without_a_pair(partners[top], top) for top in range(values))
    return 1 - without / (hands * values)


def _hands_without_a_pair(partners: list[int], top: int) -> int:
    """`partners` has, for each value, a bit for each value with which it makes the top card."""

    @cache
    def hands_from(allowed: int) -> int:
        if not allowed:
            return 1
        value = allowed.bit_length() - 1
        others = allowed ^ (1 << value)
        copies = _COPIES - (value == top)
        pairs_with_itself = partners[value] >> value & 1
        ways = copies * _ONE_CARD if pairs_with_itself else _ANY_OF[copies] - 1
        return (hands_from(others) + ways * hands_from(others & ~partners[value])) & _UP_TO_A_HAND

    return hands_from((1 << len(partners)) - 1) >> (_BITS * HAND)
