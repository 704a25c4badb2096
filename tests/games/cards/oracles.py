"""Whether a built-in form has its value, by arithmetic that shares nothing with the product.

`ORACLES` has one function for each kind's id. It takes the maths of a form, and the simplest form.
"""

import math
import re
from fractions import Fraction
from functools import cache

from tests.games.cards.amounts import are_the_same_amount
from tests.games.cards.solutions import have_the_same_solutions

_POINTS = [
    {"x": Fraction(1009, 97), "y": Fraction(211, 53), "n": Fraction(307, 41)},
    {"x": Fraction(13, 101), "y": Fraction(977, 7), "n": Fraction(19, 83)},
]
_TO_PYTHON = [
    (r"(\d+) (\d+/\d+)", r"(\1+\2)"),
    (r"([\d.]+)%", r"(\1/100)"),
    (r"sqrt", "R"),
    (r"(?<=[\da-z)]) ?(?=[a-zR(])", "*"),
    (r"[\d.]+", r"F('\g<0>')"),
    (r"\^", "**"),
    (r":", "/"),
]


def _root(square):
    return Fraction(math.isqrt(int(square * 10**100)), 10**50)


@cache
def values_of(text):
    """At two points that are as good as random."""
    for pattern, replacement in _TO_PYTHON:
        text = re.sub(pattern, replacement, text)
    code = compile(text, "card", "eval")
    return [eval(code, {"F": _number, "R": _root}, point) for point in _POINTS]


_number = cache(Fraction)


def are_equivalent(form, simplest):
    pairs = zip(values_of(form), values_of(simplest), strict=True)
    return all(one == other or abs(one - other) < 1e-40 for one, other in pairs)


ORACLES = {
    "equations": have_the_same_solutions,
    "quantities": are_the_same_amount,
    "expressions": are_equivalent,
}
