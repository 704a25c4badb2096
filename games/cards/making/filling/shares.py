"""How well values combine, by their estimates."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from games.algebra.estimates import rounded
from games.cards.combining import share_that_combines

GOOD_SHARE = 0.77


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
