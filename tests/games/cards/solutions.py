"""Whether an equation has the given solutions, by putting numbers into it."""

import re
from fractions import Fraction
from functools import cache

_SIGN = re.compile("([<>]=?|=)")
_TO_PYTHON = [(r"(?<=[\dxy)]) ?(?=[xy(])", "*"), (r"[\d.]+", r"F('\g<0>')"), (r"\^", "**")]
_number = cache(Fraction)


def _function(text):
    for pattern, replacement in _TO_PYTHON:
        text = re.sub(pattern, replacement, text)
    return eval(f"lambda x=None, y=None: {text}", {"F": _number})


def have_the_same_solutions(form, simplest):
    left, sign, right = _SIGN.split(form)
    difference = _function(f"({left})-({right})")
    if simplest.startswith("y="):
        line = _function(simplest[2:])
        points = [(x, line(x)) for x in (Fraction(1009, 97), Fraction(-13, 101), Fraction(5))]
        return all(difference(x, y) == 0 != difference(x, y + 1) for x, y in points)
    if sign != "=":
        _x, wanted, end = _SIGN.split(simplest)
        end = Fraction(end)
        below, at, above = (difference(end + step) for step in (-1, 0, 1))
        same_way = (above > 0) == (sign[0] == wanted[0])
        return at == 0 and above == -below != 0 and same_way and sign[1:] == wanted[1:]
    roots = {Fraction(number) for number in re.findall(r"x=\+?(-?[\d./]+)", simplest)}
    roots |= {-root for root in roots if "+-" in simplest}
    polynomial = (lambda x: x * difference(x)) if "/x" in form else difference
    return all(difference(root) == 0 for root in roots) and len(roots) == _count_roots(polynomial)


def _count_roots(polynomial):
    """None unless it is of the first or second degree."""
    before, middle, after, last = (polynomial(Fraction(x)) for x in (1, 2, 3, 4))
    a, b = (after - 2 * middle + before) / 2, (after - before) / 2
    if last != 4 * a + 2 * b + middle or not (a or b):
        return None
    discriminant = b * b - 4 * a * middle
    return 1 if not a or not discriminant else 2 * (discriminant > 0)
