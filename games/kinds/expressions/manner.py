"""How a deck writes its answers: in fractions, decimals or percent, and 3-x or -x+3."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, TypeAlias

from games.algebra import Expr, is_simplified
from games.algebra.tree import (
    Brackets,
    Mixed,
    Number,
    Percent,
    Power,
    Product,
    Quotient,
    Signed,
    Sum,
    rational,
    walk,
    without_brackets,
)

Manner: TypeAlias = Literal["fraction", "mixed", "decimal", "percent"]

_MOST_DECIMALS = 4


def manner_of(expr: Expr) -> Manner | None:
    """None for an expression with whole numbers only."""
    for part in walk(expr):
        match part:
            case Percent():
                return "percent"
            case Mixed():
                return "mixed"
            case Number(decimals=decimals) if decimals:
                return "decimal"
            case Quotient():
                return "fraction"
    return None


def number_of(expr: Expr) -> Fraction | None:
    """The value of a single number, in whichever manner it is written."""
    match expr:
        case Number(value):
            return Fraction(value)
        case Mixed(whole, numerator, denominator) if denominator:
            return whole + Fraction(numerator, denominator)
        case Percent(Number(value), per):
            return Fraction(value, per)
        case Quotient(Number(top), Number(bottom)) if bottom:
            return Fraction(top, bottom)
        case Signed("-", body) if (size := number_of(body)) is not None:
            return -size
    return None


def written(number: Fraction, manner: Manner | None) -> Expr | None:
    """None where it can't be done, as for a third in decimals."""
    if number < 0:
        size = written(-number, manner)
        return size and Signed("-", size)
    if manner == "percent":
        hundredths = written(number * 100, "decimal")
        return hundredths and Percent(hundredths)
    if number.denominator > 1 and manner == "decimal":
        places = (n for n in range(1, _MOST_DECIMALS + 1) if 10**n % number.denominator == 0)
        return next((Number(number, decimals) for decimals in places), None)
    if number.denominator > 1 and manner == "mixed" and number > 1:
        return Mixed(*divmod(number.numerator, number.denominator), number.denominator)
    return rational(number)


def plus_first(expr: Expr, models: Iterable[Expr]) -> Expr:
    """3-x for -x+3, unless one of the models is written so."""
    if isinstance(expr, Sum) and _has_minus_first(expr) and not any(map(_has_minus_first, models)):
        return Sum(expr.terms[::-1])
    return expr


def _has_minus_first(expr: Expr) -> bool:
    return isinstance(expr, Sum) and [term.sign for term in expr.terms] == ["-", "+"]


def is_power_or_factors(expr: Expr) -> bool:
    """`2^10`, `3·10^4` and `2(x+1)` may well be the answer that a teacher wants."""
    if isinstance(expr, Power):
        return is_simplified(without_brackets(expr.base)) and is_simplified(expr.exponent)
    if not isinstance(expr, Product) or not any(map(_stays_whole, expr.factors)):
        return False
    numbers = [factor for factor in expr.factors if isinstance(without_brackets(factor), Number)]
    return len(numbers) <= 1 and all(
        is_power_or_factors(factor) or is_simplified(without_brackets(factor))
        for factor in expr.factors
    )


def _stays_whole(factor: Expr) -> bool:
    base = factor.base if isinstance(factor, Power) else factor
    return isinstance(base, Brackets) or (isinstance(factor, Power) and isinstance(base, Number))
