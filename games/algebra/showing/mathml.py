"""MathML Core, with no more elements than the layout needs."""

from html import escape

from games.algebra.brackets import with_needed_brackets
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

BAR_OVERHANG = 0.2

_SIGNS = {"+": "<mo>+</mo>", "-": "<mo>−</mo>"}
_LONGEST_UNGROUPED = 4


def to_mathml(
    expr: Expr, *, decimal_sign: str = ".", division_sign: str = "∶", label: str | None = None
) -> str:
    return Writer(decimal_sign, division_sign).math(with_needed_brackets(expr), label)


def as_math(body: str, label: str | None) -> str:
    labelled = "" if label is None else f' aria-label="{escape(label)}"'
    return f'<math translate="no" displaystyle="true"{labelled}>{body}</math>'


def grouped_digits(number: Number, decimal_sign: str) -> str:
    """Thousands are parted by a narrow space from 10 000 up."""
    whole, sign, decimals = number.digits().partition(".")
    if len(whole) > _LONGEST_UNGROUPED:
        whole = f"{int(whole):,}".replace(",", "\u202f")
    return whole + (decimal_sign if sign else "") + decimals


def is_tall(expr: Expr) -> bool:
    """Whether a fraction stands on the line, so that brackets round it must stretch."""
    if isinstance(expr, Power):
        return is_tall(expr.base)
    return is_fraction(expr) or any(map(is_tall, children(expr)))


def holds_a_fraction(expr: Quotient) -> bool:
    return is_tall(expr.numerator) or is_tall(expr.denominator)


class Writer:
    """For a tree that has its brackets."""

    def __init__(self, decimal_sign: str, division_sign: str) -> None:
        self.decimal_sign = escape(decimal_sign)
        self.division = f"<mo>{escape(division_sign)}</mo>"

    def math(self, expr: Expr, label: str | None) -> str:
        return as_math("".join(self.row(expr)), label)

    def element(self, expr: Expr) -> str:
        return _as_one(self.row(expr))

    def row(self, expr: Expr) -> list[str]:
        match expr:
            case Number():
                return [f"<mn>{grouped_digits(expr, self.decimal_sign)}</mn>"]
            case Mixed(whole, numerator, denominator):
                fraction = Quotient(Number(numerator), Number(denominator))
                return self.row(Number(whole)) + self.row(fraction)
            case Letter(name):
                return [f"<mi>{escape(name)}</mi>"]
            case Percent(body, per):
                return [*self.row(body), f"<mtext>\u202f{'%' if per == 100 else '‰'}</mtext>"]
            case Signed(sign, body):
                # Always first in its row, which is what gives a sign the spacing of a prefix.
                return [_SIGNS[sign], *self.row(body)]
            case Sum(terms):
                row = [part for term in terms for part in self.row(term)]
                return row[1:] if terms[0].sign == "+" else row
            case Product(factors, dots):
                dot = ["<mo>⋅</mo>"] if dots else []
                return [part for factor in factors for part in dot + self.row(factor)][len(dot) :]
            case Quotient(numerator, denominator, colon=True):
                return [*self.row(numerator), self.division, *self.row(denominator)]
            case Quotient() if holds_a_fraction(expr):
                # A longer bar shows which division is done last.
                space = f'<mspace width="{BAR_OVERHANG}em"/>'
                top, bottom = (
                    _as_one([space, self.element(part), space]) for part in children(expr)
                )
                return [f"<mfrac>{top}{bottom}</mfrac>"]
            case Quotient(numerator, denominator):
                return [f"<mfrac>{self.element(numerator)}{self.element(denominator)}</mfrac>"]
            case Power(base, exponent):
                return [f"<msup>{self.element(base)}{self.element(exponent)}</msup>"]
            case Root(body):
                return [f"<msqrt>{''.join(self.row(body))}</msqrt>"]
            case Brackets():
                return [self.brackets(expr)]

    def brackets(self, expr: Brackets) -> str:
        tag = "<mo>" if is_tall(expr) else '<mo stretchy="false">'
        row = self.row(expr.body)
        inside = _as_one(row) if row[0] in _SIGNS.values() else "".join(row)
        return f"<mrow>{tag}{expr.shape[0]}</mo>{inside}{tag}{expr.shape[1]}</mo></mrow>"


def _as_one(row: list[str]) -> str:
    return row[0] if len(row) == 1 else f"<mrow>{''.join(row)}</mrow>"
