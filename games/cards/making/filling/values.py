"""Chooses values on a topic so that they combine."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from games.algebra import parse
from games.algebra.estimates import estimate, point_for, rounded
from games.cards.combining import share_that_combines
from games.cards.making.filling.topic import Topic

GOOD_SHARE = 0.77
_SWAPS = 150


def values_of(topic: Topic, chance: Random) -> list[str]:
    """A random walk from the topic's own values, through sets that all combine well."""
    kinds = [kind.split() for kind in topic.other_values]
    parsed = {text: parse(text) for kind in kinds for text in kind}
    point = point_for(list(parsed.values()))
    numbers = {text: estimate(value, point) for text, value in parsed.items()}
    values = topic.values.split()
    for _ in range(_SWAPS):
        leaving = chance.choice(values)
        coming = chance.choice(next(kind for kind in kinds if leaving in kind))
        changed = [coming if text == leaving else text for text in values]
        if coming not in values and estimated_share([numbers[v] for v in changed]) >= GOOD_SHARE:
            values = changed
    return sorted(values, key=list(parsed).index)


def estimated_share(numbers: Sequence[float]) -> float:
    places = {rounded(number): place for place, number in enumerate(numbers)}
    places.pop(rounded(math.nan), None)
    return share_that_combines(_combinations(numbers, places), len(numbers))


def _combinations(
    numbers: Sequence[float], places: dict[str, int]
) -> Iterator[tuple[int, int, int]]:
    for (left, a), (right, b) in product(enumerate(numbers), repeat=2):
        results = [a - b, a / b] if b else [a - b]
        for result in [*results, a + b, a * b] if left <= right else results:
            if (made := places.get(rounded(result))) is not None:
                yield left, right, made
