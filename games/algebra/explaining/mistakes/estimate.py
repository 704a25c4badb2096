"""A rough value, to tell quickly which expressions are worth comparing exactly."""

import math
from math import isclose, isfinite, nan, prod, sqrt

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

_GOLDEN = (sqrt(5) - 1) / 2


def estimate(expr: Expr) -> float:
    """At one point where the letters have unrelated values above zero. `nan` if there is none."""
    try:
        return _value(expr)
    except (ArithmeticError, ValueError):
        return nan


def are_close(first: float, second: float) -> bool:
    return isfinite(first) and isclose(first, second, rel_tol=1e-12)


def surely_differ(first: float, second: float) -> bool:
    known = isfinite(first) and isfinite(second)
    return known and not isclose(first, second, rel_tol=1e-6, abs_tol=1e-9)


def _value(expr: Expr) -> float:
    match expr:
        case Number(value):
            return float(value)
        case Letter(name):
            return 1.1 + sqrt(ord(name) * _GOLDEN % 1)
        case Sum(terms):
            return sum(map(_value, terms))
        case Signed("-", body):
            return -_value(body)
        case Signed(body=body) | Brackets(body):
            return _value(body)
        case Product(factors):
            return prod(map(_value, factors))
        case Quotient(numerator, denominator):
            return _value(numerator) / _value(denominator)
        case Power(base, exponent):
            size, count = _value(base), _value(exponent)
            return math.pow(size, count) if size or count else nan
        case Root(body):
            return sqrt(_value(body))
        case Mixed(whole, numerator, denominator):
            return whole + numerator / denominator
        case Percent(body, per):
            return _value(body) / per
