"""The shapes in which the forms of a teacher's values are sought."""

from dataclasses import dataclass
from typing import TypeAlias

Shapes: TypeAlias = tuple[str, str, str]
"""For levels 1 to 3, patterns with spaces between them. `gaps.py` says what their letters mean."""


@dataclass(frozen=True)
class Topic:
    starters: str
    """Patterns for the starter level, besides the sum and the difference of like terms."""
    shapes: Shapes
    hides_numbers: bool = False
    """Whether the forms of a plain number have letters too."""
    denominators: tuple[int, ...] = ()
    """If there are any, each result on the way can be written with one of them."""
