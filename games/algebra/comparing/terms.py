"""An expression taken apart into terms and factors, with their order and spelling forgotten."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from games.algebra.tree import (
    Brackets,
    Expr,
    Number,
    Power,
    Product,
    Quotient,
    Root,
    Signed,
    Sum,
    without_brackets,
)


@dataclass
class Term:
    above: list[Expr] = field(default_factory=list)
    below: list[Expr] = field(default_factory=list)
    minuses: int = 0
    bars: int = 0
    minus_below: bool = False
    has_unit_fraction: bool = False

    def gather(self, expr: Expr, below: bool = False) -> None:
        match expr:
            case Brackets(body):
                self.gather(body, below)
            case Signed(sign, body):
                self.minuses += sign == "-"
                self.minus_below |= below and sign == "-"
                self.gather(body, below)
            case Product(factors):
                for factor in factors:
                    self.gather(factor, below)
            case Quotient(numerator, denominator):
                self.bars += 1
                # The 1 of `(1/2)x` is a way to write `x/2`, not a factor left over.
                if numerator == Number(1) and isinstance(denominator, Number):
                    self.has_unit_fraction = True
                else:
                    self.gather(numerator, below)
                self.gather(denominator, not below)
            case _:
                (self.below if below else self.above).append(expr)


def terms_of(expr: Expr) -> list[Term]:
    expr = without_brackets(expr)
    terms = []
    for written in expr.terms if isinstance(expr, Sum) else (expr,):
        terms.append(Term())
        terms[-1].gather(written)
    return terms


def outline(expr: Expr) -> Hashable:
    """The same for expressions that differ only in the order of terms and factors."""
    return _bag([*map(_term, terms_of(expr))])


def _term(term: Term) -> Hashable:
    above, below = (_bag([*map(_factor, side)]) for side in (term.above, term.below))
    return term.minuses, term.has_unit_fraction, above, below


def _factor(factor: Expr) -> Hashable:
    match factor:
        case Number(value):
            return value
        case Sum():
            return outline(factor)
        case Power(base, exponent):
            return outline(base), outline(exponent)
        case Root(body):
            return outline(body), outline(Quotient(Number(1), Number(2)))
        case _:
            return factor


def _bag(items: list[Hashable]) -> Hashable:
    counts: dict[Hashable, int] = {}
    for item in items:
        counts[item] = counts.get(item, 0) + 1
    return frozenset(counts.items())
