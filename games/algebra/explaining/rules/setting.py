"""What a rule may know of the question and of the place where it is tried."""

from typing import NamedTuple

from games.algebra.limits import Budget


class Setting(NamedTuple):
    budget: Budget
    positive_letters: bool
    in_decimals: bool
    """Whether the answer should have decimals rather than fractions."""
    in_fractions: bool = False
    """Whether decimals should become fractions even where they meet none."""
    keep_brackets: bool = False
    """In a fraction with a bracket below the bar, multiplying out would hide what cancels."""
