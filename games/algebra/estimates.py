"""Floating-point values at one point: quick enough to search with, and never the last word."""

import math
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from games.algebra.tree import (
    Brackets,
    Expr,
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

_GOLDEN = (math.sqrt(5) - 1) / 2


class _AnyLetters(dict[str, float]):
    """Unround and unrelated numbers, for whichever letters are asked for."""

    def __init__(self, scale: float) -> None:
        self.scale = scale

    def __missing__(self, letter: str) -> float:
        return self.setdefault(letter, self.scale * (1.1 + math.sqrt(ord(letter) * _GOLDEN % 1)))


_POINTS = [_AnyLetters(scale) for scale in (1, 10, 0.1, -1, 100, -10)]


def estimate(expr: Expr, point: Point = _POINTS[0]) -> float:
    """Not a number where there is no value. At the usual point every letter is above zero."""
    try:
        number = _value(expr, point)
    except (ArithmeticError, ValueError, KeyError):
        return math.nan
    return number if math.isfinite(number) else math.nan


def point_for(values: Sequence[Expr]) -> Point:
    """One at which as many of the values as possible can be worked out."""

    def unknown_at(point: Point) -> int:
        return sum(math.isnan(estimate(value, point)) for value in values)

    return min(_POINTS, key=unknown_at) if unknown_at(_POINTS[0]) else _POINTS[0]


def is_close(one: float, other: float) -> bool:
    return math.isclose(one, other, rel_tol=1e-9, abs_tol=1e-12)


def surely_differ(one: float, other: float) -> bool:
    """With room for the digits that are lost when large terms cancel."""
    return not math.isnan(one + other) and not math.isclose(one, other, rel_tol=1e-6, abs_tol=1e-9)


def rounded(number: float) -> str:
    """A key for looking estimates up."""
    return f"{number:.8e}" if abs(number) > 1e-12 or math.isnan(number) else "0"


def _value(expr: Expr, point: Point) -> float:
    match expr:
        case Letter():
            return point[expr.name]
        case Number():
            return float(expr.value)
        case Signed():
            return _value(expr.body, point) * (-1 if expr.sign == "-" else 1)
        case Product():
            return math.prod([_value(factor, point) for factor in expr.factors])
        case Sum():
            return sum([_value(term, point) for term in expr.terms])
        case Quotient():
            return _value(expr.numerator, point) / _value(expr.denominator, point)
        case Power():
            base, exponent = _value(expr.base, point), _value(expr.exponent, point)
            return math.pow(base, exponent) if base or exponent else math.nan
        case Brackets():
            return _value(expr.body, point)
        case Root():
            return math.sqrt(_value(expr.body, point))
        case Mixed():
            return expr.whole + expr.numerator / expr.denominator
        case Percent():
            return _value(expr.body, point) / expr.per
