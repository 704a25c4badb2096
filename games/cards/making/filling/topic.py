"""What the generator knows about a topic."""

from dataclasses import dataclass
from typing import TypeAlias

from games.kinds import EXPRESSIONS, Expressions

Shapes: TypeAlias = tuple[str, str, str]
"""For levels 1 to 3, patterns with spaces between them. `gaps.py` says what their letters mean."""


@dataclass(frozen=True)
class Topic:
    title: str
    values: str
    """Thirteen that combine well, with spaces between them."""
    other_values: tuple[str, ...]
    """Kinds of value. One may replace another of its kind, so the topic keeps its balance."""
    starters: str
    """Patterns for the starter level, besides the sum and the difference of like terms."""
    shapes: Shapes
    kind: Expressions = EXPRESSIONS
    hides_numbers: bool = False
    """Whether the forms of a plain number have letters too."""
    denominators: tuple[int, ...] = ()
    """If there are any, each result on the way can be written with one of them."""
