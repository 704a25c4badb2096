"""Floating-point values at one point: quick enough to search with, and never the last word."""

import math
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TypeAlias

from games.algebra import Expr
from games.algebra.tree import (
    Letter,
    Mixed,
    Number,
    Percent,
    Power,
    Product,
    Quotient,
    Root,
    Signed,
    Sum,
)

Point: TypeAlias = Mapping[str, float]
Formula: TypeAlias = Callable[[Point], float]

_SCALES = (1, 10, 0.1, -1, 100, -10)


def formula(expr: Expr) -> Formula:
    """It raises `ArithmeticError` or `ValueError` where there is no value."""
    match expr:
        case Number(value):
            return lambda point: float(value)
        case Mixed(whole, parts_taken, parts_in_all):
            return lambda point: whole + parts_taken / parts_in_all
        case Letter(name):
            return lambda point: point[name]
        case Sum(terms):
            parts = [formula(term) for term in terms]
            return lambda point: sum([part(point) for part in parts])
        case Product(factors):
            parts = [formula(factor) for factor in factors]
            return lambda point: math.prod([part(point) for part in parts])
        case Quotient(numerator, denominator):
            top, bottom = formula(numerator), formula(denominator)
            return lambda point: top(point) / bottom(point)
        case Power(base, exponent):
            low, high = formula(base), formula(exponent)
            return lambda point: math.pow(low(point), high(point))
    body = formula(expr.body)
    match expr:
        case Percent(per=per):
            return lambda point: body(point) / per
        case Root():
            return lambda point: math.sqrt(body(point))
        case Signed("-"):
            return lambda point: -body(point)
    return body


def estimate(expr: Expr, point: Point) -> float:
    """Not a number where there is no value."""
    try:
        number = formula(expr)(point)
    except (ArithmeticError, ValueError, KeyError):
        return math.nan
    return number if math.isfinite(number) else math.nan


class _AnyLetters(dict[str, float]):
    """An unround number for whichever letter is asked for."""

    def __init__(self, scale: float) -> None:
        self.scale = scale

    def __missing__(self, letter: str) -> float:
        return self.setdefault(letter, self.scale * Random(letter).uniform(1.2, 1.9))


def point_for(values: Sequence[Expr]) -> Point:
    """One at which as many of the values as possible can be worked out."""
    points = map(_AnyLetters, _SCALES)
    return min(points, key=lambda at: sum(math.isnan(estimate(value, at)) for value in values))


def is_close(one: float, other: float) -> bool:
    return math.isclose(one, other, rel_tol=1e-9, abs_tol=1e-12)


def rounded(number: float) -> str:
    """A key for looking estimates up."""
    return f"{number:.8e}" if abs(number) > 1e-12 or math.isnan(number) else "0"
