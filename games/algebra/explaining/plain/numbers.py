"""Numbers as they stand in a tree. A value that is not whole is written as a decimal."""

from fractions import Fraction
from typing import TypeAlias

from games.algebra.limits import check_bits
from games.algebra.tree import Expr, Number, Quotient, Signed, walk

Value: TypeAlias = int | Fraction

ZERO, ONE, TWO = Number(0), Number(1), Number(2)
HALF = Quotient(ONE, TWO)


def number(value: Value) -> Expr:
    """For a value that `terminates`."""
    if value < 0:
        return Signed("-", number(-value))
    check_bits(max(value.numerator, value.denominator).bit_length())
    if value.denominator == 1:
        return Number(value.numerator)
    return Number(value, decimal_places(value))


def size_of(value: Value) -> Value:
    return -value if value < 0 else value


def terminates(value: Value) -> bool:
    return pow(10, value.denominator.bit_length(), value.denominator) == 0


def decimal_places(value: Value) -> int:
    places, rest = 0, value.denominator
    for divisor in (10, 5, 2):
        while rest % divisor == 0:
            places, rest = places + 1, rest // divisor
    return places


def signed_number(expr: Expr) -> Value | None:
    """The value of `3` or `-0.5`."""
    match expr:
        case Number(value):
            return value
        case Signed("-", Number(value)):
            return -value
    return None


def rational_value(expr: Expr) -> Value | None:
    """The value of `3`, `-0.5` or `-2/3`."""
    match expr:
        case Quotient(Number(top), Number(bottom)) if bottom:
            return Fraction(top, bottom)
        case Signed("-", Quotient(Number(top), Number(bottom))) if bottom:
            return -Fraction(top, bottom)
    return signed_number(expr)


def natural(expr: Expr) -> int:
    """The value of a whole number above zero, and 0 for anything else."""
    return expr.value.numerator if isinstance(expr, Number) and not expr.decimals else 0


def is_decimal(expr: Expr) -> bool:
    return isinstance(expr, Number) and expr.decimals > 0


def has_decimals(expr: Expr) -> bool:
    return any(map(is_decimal, walk(expr)))
