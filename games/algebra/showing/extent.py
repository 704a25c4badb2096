"""About how large the MathML of an expression is in STIX Two Math, in em."""

from math import ceil
from typing import NamedTuple

from games.algebra.brackets import with_needed_brackets
from games.algebra.showing.mathml import BAR_OVERHANG, grouped_digits, holds_a_fraction, is_tall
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
    children,
    is_fraction,
)

# Measured in Chromium, which leaves room after a root for the widest form of its sign.
_DIGIT = 0.5
_CHARACTERS = {".": 0.25, "\u202f": 0.13}
_LETTER = 0.56
_CAPITAL = 0.72
_LETTERS = {"c": 0.42, "e": 0.42, "i": 0.28, "l": 0.28, "m": 0.83, "r": 0.42, "s": 0.4, "t": 0.35}
_LETTERS |= {"p": 0.6, "w": 0.74, "y": 0.52, "z": 0.5, "M": 0.88, "W": 0.92}
_PERCENT = {100: 0.83, 1000: 1.16}
_SIGN = 0.72
_ROUND_A_SIGN = 0.445
_DOT = 0.64
_COLON = 0.97
_BRACKET = 0.36
_TALL_BRACKET = 0.63
_ROOT_SIGN = 1.22
_AXIS = 0.26
_SMALLER = 0.7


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
    box = _box(with_needed_brackets(expr), inner=False)
    return Extent(round(box.width, 2), round(box.above + box.below, 2))


def _box(expr: Expr, inner: bool) -> _Box:
    """Fractions are set smaller when `inner`: within another fraction or an exponent."""
    if isinstance(expr, Power):
        return _power(_box(expr.base, inner), _box(expr.exponent, inner=True).scaled(_SMALLER))
    parts = [_box(child, inner or is_fraction(expr)) for child in children(expr)]
    match expr:
        case Number(decimals=decimals):
            width = sum(_CHARACTERS.get(digit, _DIGIT) for digit in grouped_digits(expr, "."))
            return _Box(width, below=0.17 if decimals else 0.0)
        case Mixed(whole, numerator, denominator):
            fraction = Quotient(Number(numerator), Number(denominator))
            return _row([_box(Number(whole), inner), _box(fraction, inner)])
        case Letter(name):
            width = _LETTERS.get(name, _CAPITAL if name.isupper() else _LETTER)
            return _Box(width, 0.5 if name in "acemnpqrsuvwxyz" else 0.7, 0.22 * (name in "fgjpqy"))
        case Percent(per=per):
            return _row([*parts, _Box(_PERCENT[per])])
        case Signed():
            return _row([_Box(_SIGN, 0.5), *parts])
        case Sum(terms):
            row = _row(parts, _SIGN + _ROUND_A_SIGN)
            return row if terms[0].sign == "+" else _row([_Box(_SIGN, 0.5), row])
        case Product(dots=dots):
            return _row(parts, _DOT if dots else 0)
        case Quotient(colon=True):
            return _row(parts, _COLON)
        case Quotient():
            return _fraction(parts, inner, holds_a_fraction(expr))
        case Root():
            return _root(parts[0])
        case Brackets() if is_tall(expr):
            reach = max(parts[0].above - _AXIS, parts[0].below + _AXIS) + 0.05
            return _Box(parts[0].width + 2 * _TALL_BRACKET, reach + _AXIS, reach - _AXIS)
        case _:
            return _row([*parts, _Box(2 * _BRACKET, 0.77, 0.23)])


def _row(boxes: list[_Box], gap: float = 0) -> _Box:
    width = sum(box.width for box in boxes) + gap * (len(boxes) - 1)
    return _Box(width, max(box.above for box in boxes), max(box.below for box in boxes))


def _fraction(parts: list[_Box], inner: bool, long_bar: bool) -> _Box:
    top, bottom = (part.scaled(_SMALLER if inner else 1) for part in parts)
    gap = 0.1 if inner else 0.18
    lift = max(0.6, _AXIS + gap + top.below)
    drop = max(0.6, bottom.above + gap - _AXIS)
    overhang = 2 * BAR_OVERHANG if long_bar else 0
    width = max(top.width, bottom.width) + overhang + 0.08
    return _Box(width, lift + top.above, drop + bottom.below)


def _power(base: _Box, exponent: _Box) -> _Box:
    lift = max(0.36, base.above - 0.23, exponent.below + 0.12)
    return _Box(base.width + exponent.width + 0.05, lift + exponent.above, base.below)


def _root(body: _Box) -> _Box:
    # The sign comes in sizes that are 0.6 apart.
    height = 1.3 + 0.6 * max(0, ceil((body.above + body.below - 1.0) / 0.6))
    spare = (height - body.above - body.below - 0.3) / 2
    return _Box(body.width + _ROOT_SIGN, body.above + 0.3 + spare, body.below + spare)
