"""Numbers as rows of digits."""

from fractions import Fraction

from games.algebra.explaining.mistakes.operands import is_short
from games.algebra.explaining.plain.numbers import (
    Value,
    decimal_places,
    number,
    size_of,
    terminates,
)
from games.algebra.tree import Expr, Number


def short_number(expr: Expr) -> Value | None:
    """The value of a number above zero that a pupil could work digit by digit."""
    return expr.value if isinstance(expr, Number) and expr.value and is_short(expr.value) else None


def around_the_point(value: Value) -> tuple[str, str]:
    """The digits before and after it, of a value that `terminates` and is not negative."""
    whole, _point, decimals = Number(value, decimal_places(value)).digits().partition(".")
    return whole, decimals


def without_the_point(value: Value) -> int:
    return int("".join(around_the_point(value)))


def from_digits(whole: int | str, decimals: int | str) -> Fraction:
    return Fraction(f"{whole}.{decimals}0")


def shifted(value: Value, places: int) -> Fraction:
    """With the point moved so many places to the left."""
    return value / Fraction(10) ** places


def is_rounded_to(exact: Value, decimal: Value) -> bool:
    """Then the pupil may well have divided rightly."""
    return 2 * size_of(exact - decimal) <= shifted(1, decimal_places(decimal))


def without_a_zero(value: Value) -> list[Expr]:
    """0.5 for 0.05 and 12 for 102: a zero that holds a place is left out."""
    if not terminates(value):
        return []
    whole, decimals = around_the_point(value)
    found = []
    if "0" in decimals:
        found.append(from_digits(whole, decimals.replace("0", "", 1)))
    if "0" in whole[1:-1]:
        found.append(from_digits(whole.replace("0", "", 1), decimals))
    return list(map(number, found))
