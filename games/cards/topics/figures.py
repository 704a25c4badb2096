"""What the geometry topics share."""

from collections.abc import Iterable
from decimal import Decimal

PI = Decimal("3.14")


def halves(wholes: Iterable[int]) -> list[Decimal]:
    return [whole + Decimal("0.5") for whole in wholes]


def is_whole(a: Decimal) -> bool:
    return a % 1 == 0


def are_in_proportion(a: Decimal, b: Decimal, most: int = 3) -> bool:
    """A much flatter or narrower shape would be drawn far from its measures."""
    return 0 < max(a, b) <= most * min(a, b)
