"""About how large the MathML of an expression is in STIX Two Math, in em."""

from typing import NamedTuple

from games.algebra.brackets import with_needed_brackets
from games.algebra.showing.mathml import grouped_digits, is_tall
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

_DIGIT = 0.5
_DECIMAL_SIGN = 0.25
_LETTER = 0.56
_NARROW_AND_WIDE_LETTERS = {"i": 0.32, "j": 0.38, "l": 0.32, "t": 0.36, "m": 0.85, "w": 0.76}
_CAPITAL = 0.78
_PERCENT = {100: 0.95, 1000: 1.3}
_SIGN = 0.72
_DOT = 0.27
_SPACE_ROUND_OPERATOR = 0.444
_BRACKET = 0.36
_ROOT_SIGN = 0.85
_AXIS = 0.26
_SCRIPT_SCALES = (1.0, 0.7, 0.55)


class Extent(NamedTuple):
    width: float
    height: float


class _Box(NamedTuple):
    width: float
    above: float = 0.7
    below: float = 0.0

    def scaled(self, scale: float) -> "_Box":
        return _Box(self.width * scale, self.above * scale, self.below * scale)


def extent(expr: Expr) -> Extent:
    box = _box(with_needed_brackets(expr), 0)
    return Extent(round(box.width, 2), round(box.above + box.below, 2))


def _box(expr: Expr, level: int) -> _Box:
    """In the em of its own text. `level` counts the exponents that it stands in."""
    match expr:
        case Number():
            digits = grouped_digits(expr, ".")
            return _Box(sum(_DIGIT if digit.isdigit() else _DECIMAL_SIGN for digit in digits))
        case Mixed(whole, numerator, denominator):
            fraction = Quotient(Number(numerator), Number(denominator))
            return _row([_box(Number(whole), level), _box(fraction, level)])
        case Letter(name):
            width = _CAPITAL if name.isupper() else _NARROW_AND_WIDE_LETTERS.get(name, _LETTER)
            return _Box(width, below=0.22 if name in "fgjpqy" else 0.0)
        case Percent(body, per):
            return _row([_box(body, level), _Box(_PERCENT[per])])
        case Signed(body=body):
            return _row([_Box(_SIGN), _box(body, level)])
        case Sum(terms):
            first = terms[0].body if terms[0].sign == "+" else terms[0]
            return _row([_box(term, level) for term in (first, *terms[1:])], _SPACE_ROUND_OPERATOR)
        case Product(factors, dots):
            gap = _DOT + _SPACE_ROUND_OPERATOR if dots else 0
            return _row([_box(factor, level) for factor in factors], gap)
        case Quotient(left, right, colon=True):
            return _row([_box(left, level), _box(right, level)], _DOT + _SPACE_ROUND_OPERATOR)
        case Quotient():
            return _fraction(expr, level)
        case Power():
            return _power(expr, level)
        case Root(body):
            box = _box(body, level)
            return _Box(box.width + _ROOT_SIGN, box.above + 0.3, max(box.below, 0.2))
        case Brackets(body):
            box = _box(body, level)
            if not is_tall(body):
                return _row([box, _Box(2 * _BRACKET, 0.74, 0.2)])
            reach = max(box.above - _AXIS, box.below + _AXIS) + 0.1
            return _Box(box.width + 2 * _BRACKET * 1.5, reach + _AXIS, reach - _AXIS)


def _row(boxes: list[_Box], gap: float = 0) -> _Box:
    width = sum(box.width for box in boxes) + gap * (len(boxes) - 1)
    return _Box(width, max(box.above for box in boxes), max(box.below for box in boxes))


def _fraction(expr: Quotient, level: int) -> _Box:
    top, bottom = _box(expr.numerator, level), _box(expr.denominator, level)
    lift = max(0.64, _AXIS + 0.18 + top.below)
    drop = max(0.64, bottom.above + 0.18 - _AXIS)
    box = _Box(max(top.width, bottom.width) + 0.1, lift + top.above, drop + bottom.below)
    return box.scaled(_shrinking(level)) if level else box


def _power(expr: Power, level: int) -> _Box:
    base = _box(expr.base, level)
    exponent = _box(expr.exponent, level + 1).scaled(_shrinking(level))
    lift = max(0.36, base.above - 0.23, exponent.below + 0.12)
    return _Box(base.width + exponent.width + 0.06, lift + exponent.above, base.below)


def _shrinking(level: int) -> float:
    if level + 1 >= len(_SCRIPT_SCALES):
        return 0.71
    return _SCRIPT_SCALES[level + 1] / _SCRIPT_SCALES[level]
