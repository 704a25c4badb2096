"""Values to try for the letters."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random

from games.algebra.exact.region import Point, Region
from games.algebra.limits import Budget

# 0, 1 and 2 come late because they hide mistakes: 2+2 is 2·2.
_FRIENDLY = [*map(Fraction, (3, 2, 4, 5, 1, 9, 10, -1, -2, -3, 0, -4, 16, 7, 6)), Fraction(1, 2)]
_FAR = [Fraction(10) ** exponent for exponent in (2, -2, 4, -4, 8, -8, 16)]
_MIXED_TRIES = 48
_TRIES_IN_A_REGION = 6


def friendly_points(letters: Sequence[str], whole: Region) -> Iterator[Point]:
    """Small numbers, the nicest first. The same letters always get the same points."""
    values = [value for value in _FRIENDLY if value > 0 or not whole.positive]
    for start in range(len(values) if letters else 1):
        yield {name: values[(start + index) % len(values)] for index, name in enumerate(letters)}
    chance = Random(0)
    for _ in range(_MIXED_TRIES if len(letters) > 1 else 0):
        yield {name: chance.choice(values) for name in letters}


def unround_points(letters: Sequence[str], whole: Region) -> Iterator[Point]:
    """For expressions that happen to agree at every friendly point."""
    chance = Random(0)
    for _ in range(_TRIES_IN_A_REGION):
        yield {name: Fraction(chance.randrange(20, 400), 7) for name in letters}
    for far in _FAR:
        for sign in (1,) if whole.positive else (1, -1):
            yield {name: sign * far * (index + 1) for index, name in enumerate(letters)}


def points_in(region: Region, letters: Sequence[str], budget: Budget) -> Iterator[Point]:
    """Moves one letter at a time to where the region's conditions hold."""
    chance = Random(0)
    for attempt in range(_TRIES_IN_A_REGION):
        point = {name: Fraction(chance.randrange(1, 6 + 5 * attempt)) for name in letters}
        if not region.conditions:
            yield region.unmirrored(point)
            continue
        for name in letters:
            values = region.values_for(name, point, budget) or region.values_for(name, {}, budget)
            for value in values or ():
                yield region.unmirrored({**point, name: value})
            if values:
                point[name] = chance.choice(values)


def edge_points(region: Region, letters: Sequence[str], budget: Budget) -> Iterator[Point]:
    """Where something under a root is zero, with the other letters on either side of zero."""
    for sign in (1, -1):
        point = {name: Fraction(sign * (index + 2)) for index, name in enumerate(letters)}
        for name in letters:
            for edge in region.edges_for(name, point, budget):
                yield region.unmirrored({**point, name: edge})
