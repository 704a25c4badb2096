"""Chooses values that combine."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from games.algebra import Expr, Unreadable, combine, extent, is_simplified, parse, to_text
from games.algebra.explaining import simplest
from games.algebra.tree import Letter, Number, Signed, letters_in, rational
from games.cards.answer_key import OPERATIONS
from games.cards.card_text import card_or_none
from games.cards.combining import share_that_combines
from games.cards.deck import VALUES_IN_A_DECK
from games.cards.estimates import Point, estimate, point_for, rounded
from games.cards.making.topic import Topic
from games.cards.manner import manner_of, number_of, written

_GOOD_SHARE = 0.77
_SWAPS = 150
_RIVALS = 25
# A wider simplest form leaves no room in the corner for its other forms.
_ROOMY = 4.0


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
        if coming not in values and estimated_share([numbers[v] for v in changed]) >= _GOOD_SHARE:
            values = changed
    return sorted(values, key=list(parsed).index)


def further_values(given: Sequence[Expr], count: int, positive: bool, chance: Random) -> list[Expr]:
    """One at a time, each the best of some that the values so far make with each other."""
    values = list(given)
    point = point_for(values)
    for _ in range(count):
        numbers = [estimate(value, point) for value in values]
        rivals = _rivals(values, numbers, point, chance)
        rivals.sort(key=lambda rival: -estimated_share([*numbers, estimate(rival, point)]))
        spares = (Number(n) for n in range(1, 4 * VALUES_IN_A_DECK))
        results = (_as_a_value(rival, given, positive) for rival in (*rivals, *spares))
        taken = set(map(rounded, numbers))
        values.append(next(v for v in results if v and rounded(estimate(v, point)) not in taken))
    return values[len(given) :]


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


def _rivals(values: list[Expr], numbers: list[float], point: Point, chance: Random) -> list[Expr]:
    """Those that are made in most ways."""
    ways: dict[str, list[Expr]] = {}
    simple = [*map(rational, (1, 2, -1)), *map(Letter, letters_in(*values))]
    made = [combine(a, op, b) for a, op, b in product(values, OPERATIONS, values)]
    for expr in (*made, *(Signed("-", value) for value in values)):
        ways.setdefault(rounded(estimate(expr, point)), []).append(expr)
    for unwanted in (0, math.nan, *numbers):
        ways.pop(rounded(unwanted), None)
    ranked = sorted(ways.values(), key=lambda found: chance.random() - len(found))
    return [found[0] for found in ranked[:_RIVALS]] + simple


def _as_a_value(expr: Expr, given: Sequence[Expr], positive: bool) -> Expr | None:
    """The simplest form, if it is no more unwieldy than the teacher's own."""
    try:
        value = simplest(expr, positive_letters=positive)
    except Unreadable:
        return None
    manners = [manner for manner in map(manner_of, given) if manner]
    if manner_of(value) and not manners:
        return None
    if (number := number_of(value)) is not None and manners:
        value = written(number, Counter(manners).most_common()[0][0]) or value
    room = max([_ROOMY if letters_in(value) else 2, *(extent(own).width for own in given)])
    is_fit = extent(value).width <= room and is_simplified(value)
    return card_or_none(to_text(value), positive) if is_fit else None
