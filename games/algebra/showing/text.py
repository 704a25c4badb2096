"""One line of ASCII that `parse` reads back."""

import re
from fractions import Fraction

from games.algebra.brackets import with_needed_brackets
from games.algebra.reading.lookalikes import spaced_out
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
    is_fraction,
    without_brackets,
)

# Stands in for `sqrt` until letters that happen to spell a word have been parted.
_ROOT = "√"
_BESIDE_PI = re.compile(r"(?<=π)(?=[^\W\d])|(?<=[^\W\d])(?=π)")


def to_text(expr: Expr) -> str:
    text = _BESIDE_PI.sub(" ", _text(with_needed_brackets(expr)))
    return spaced_out(text).replace(_ROOT, "sqrt").replace("π", "pi")


def _text(expr: Expr) -> str:
    match expr:
        case Number():
            return expr.digits()
        case Mixed(whole, numerator, denominator) if 0 < numerator < min(denominator, 100):
            return f"{whole} {numerator}/{denominator}"
        case Mixed(whole, numerator, denominator):
            return f"({whole}+{numerator}/{denominator})"
        case Letter(name):
            return name
        case Percent(body, 100):
            return f"{_text(body)}%"
        case Percent(Number(value, decimals)):
            # ASCII has no sign for per mille.
            return _text(Percent(Number(Fraction(value, 10), decimals + 1)))
        case Percent(body):
            return f"({_text(body)}/1000)"
        case Signed(sign, body):
            return sign + _text(body)
        case Sum(terms):
            return "".join(map(_text, terms)).removeprefix("+")
        case Product(factors, dots=True):
            return "*".join(map(_operand, factors))
        case Product(factors):
            return _operand(factors[0]) + "".join(map(_text, factors[1:]))
        case Quotient(numerator, denominator, colon=True):
            return f"{_operand(numerator)}:{_operand(denominator)}"
        case Quotient(Product(dots=False) as numerator, denominator):
            return f"{_text(numerator)}/{_below(denominator)}"
        case Quotient(numerator, denominator):
            return f"{_level(numerator)}/{_below(denominator)}"
        case Power(base, Number() | Letter() as exponent):
            return f"{_text(base)}^{_text(exponent)}"
        case Power(base, exponent):
            return f"{_text(base)}^({_text(exponent)})"
        case Root(body):
            return f"{_ROOT}({_text(body)})"
        case Brackets(body, shape):
            return shape[0] + _text(body) + shape[1]


def _operand(expr: Expr) -> str:
    return f"({_text(expr)})" if is_fraction(without_brackets(expr)) else _text(expr)


def _below(expr: Expr) -> str:
    return f"({_text(expr)})" if isinstance(expr, Percent) else _level(expr)


def _level(expr: Expr) -> str:
    """What stands above or below a fraction bar."""
    whole = isinstance(expr, Number | Letter | Percent | Power | Root)
    return _text(expr) if whole else f"({_text(expr)})"
