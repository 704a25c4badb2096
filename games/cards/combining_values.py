"""Finding thirteen values of a stock that make each other.

The search goes by estimates. What a match accepts as a combination is worked out exactly.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from games.algebra import Unreadable, parse
from games.algebra.estimates import estimate
from games.cards.answer_key import Operation
from games.cards.combining import share_that_combines

ENOUGH_HANDS = 0.7
# The search stops here, with a margin for the luck of the deal.
_PLENTY_OF_HANDS = 0.76
_TRIES, _SWAPS_IN_A_TRY = 8, 40
# How many swaps pass before a value that has come or gone may do the opposite.
_SWAPS_TO_SETTLE = 4
# With fewer combinations than this among the values, counting the hands is not worth its time.
_FEWEST_PROMISING = 55


class Found(NamedTuple):
    share: float
    """Of seven-card hands, those that hold a combination."""
    places: tuple[int, ...]


class _Table:
    """The combinations among a stock's values, by their places."""

    def __init__(self, triples: Iterable[tuple[int, int, int]]) -> None:
        self.made: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        self.completing: defaultdict[frozenset[int], list[int]] = defaultdict(list)
        """For one or two values, each other value with which they are a combination."""
        for left, right, made in sorted({(min(a, b), max(a, b), c) for a, b, c in triples}):
            self.made[left, right].append(made)
            members = frozenset((left, right, made))
            for member in members:
                self.completing[members - {member}].append(member)

    def share(self, places: Sequence[int]) -> float:
        own = {place: number for number, place in enumerate(places)}
        triples = (
            (own[left], own[right], own[made])
            for left, right in combinations_with_replacement(sorted(places), 2)
            for made in self.made.get((left, right), ())
            if made in own
        )
        return share_that_combines(triples, len(places))


class _Choice:
    """Some values, and for every value how many combinations it has with them."""

    def __init__(self, table: _Table, size: int, places: Iterable[int]) -> None:
        self.table = table
        self.places: list[int] = []
        self.links = [0] * size
        self.combinations = 0
        for place in places:
            self.add(place)

    def add(self, place: int) -> None:
        self._count(place, 1)
        self.places.append(place)

    def remove(self, place: int) -> None:
        self.places.remove(place)
        self._count(place, -1)

    def _count(self, place: int, step: int) -> None:
        self.combinations += step * self.links[place]
        for other in (place, *self.places):
            for third in self.table.completing.get(frozenset((place, other)), ()):
                self.links[third] += step


def combining_among(
    texts: tuple[str, ...],
    allowed: Sequence[int],
    operations: tuple[Operation, ...],
    first: Sequence[int],
    chance: Random,
) -> Found:
    """It swaps values of `first` until enough hands combine, and so keeps as many as it can."""
    table = _table_of(texts, operations)
    best = Found(table.share(first), tuple(first))
    if len(allowed) == len(first):
        return best
    for number in range(_TRIES):
        start = chance.sample(allowed, len(first)) if number else first
        most = _FEWEST_PROMISING
        for choice in _swapping(_Choice(table, len(texts), start), allowed, chance):
            if best.share >= _PLENTY_OF_HANDS:
                return best
            if choice.combinations > most:
                most = choice.combinations
                best = max(best, Found(table.share(choice.places), tuple(choice.places)))
    return best


def _swapping(choice: _Choice, allowed: Sequence[int], chance: Random) -> Iterator[_Choice]:
    """The value with the fewest combinations gives way to the one with the most."""
    order, links = chance.sample(allowed, len(allowed)), choice.links
    moved: list[int] = []
    for _ in range(_SWAPS_IN_A_TRY):
        lately = moved[-2 * _SWAPS_TO_SETTLE :]
        going = min((at for at in choice.places if at not in lately), key=links.__getitem__)
        choice.remove(going)
        barred = {going, *choice.places, *lately}
        others = (at for at in order if at not in barred)
        coming = max(others, key=links.__getitem__, default=going)
        choice.add(coming)
        moved += (going, coming)
        yield choice


@lru_cache(maxsize=16)
def _table_of(texts: tuple[str, ...], operations: tuple[Operation, ...]) -> _Table:
    return _Table(_triples([_estimate(text) for text in texts], operations))


def _triples(
    numbers: Sequence[float], operations: tuple[Operation, ...]
) -> Iterator[tuple[int, int, int]]:
    """Each sum also gives two differences, and each product two quotients."""
    known = [place for place, number in enumerate(numbers) if not math.isnan(number)]
    places = {_key(numbers[place]): place for place in known}
    for left, right in combinations_with_replacement(known, 2):
        one, other = numbers[left], numbers[right]
        for op, inverse, result in (("+", "-", _sum(one, other)), ("*", "/", one * other)):
            if (made := places.get(_key(result))) is None:
                continue
            if op in operations:
                yield left, right, made
            if inverse in operations and (inverse == "-" or other):
                yield made, right, left
            if inverse in operations and (inverse == "-" or one):
                yield made, left, right


def _sum(one: float, other: float) -> float:
    """Not a number where the smaller term would be lost in the rounding, as in 10^9 + 10^-3."""
    smaller, larger = sorted((abs(one), abs(other)))
    if 0 < smaller < larger * 1e-8:
        return math.nan
    return 0.0 if math.isclose(one, -other) else one + other


def _key(number: float) -> str:
    return f"{number:.10e}" if number else "0"


def _estimate(text: str) -> float:
    try:
        return estimate(parse(text))
    except Unreadable:
        return math.nan
