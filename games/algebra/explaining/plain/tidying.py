"""What is too small to be a step: needless brackets, dots, plus signs and trailing zeros."""

from games.algebra.explaining.plain.factors import (
    dotted,
    factors_in,
    has_repeats,
    is_symbol,
    product_of,
)
from games.algebra.explaining.plain.numbers import ZERO, number
from games.algebra.explaining.plain.terms import is_negative, joined, negated, unsigned
from games.algebra.tree import (
    Brackets,
    Expr,
    Number,
    Product,
    Quotient,
    Signed,
    Sum,
    map_children,
)


def plain(expr: Expr) -> Expr:
    match expr:
        case Brackets(body) | Signed("+", body):
            return plain(body)
        case Number(value):
            return expr if type(value) is int and not expr.decimals else number(value)
    return _tidied(map_children(expr, plain))


def with_parts(expr: Expr, parts: list[Expr]) -> Expr:
    """The expression with new children. A term that has become a sum is added term by term."""
    if not isinstance(expr, Sum):
        remaining = iter(parts)
        return _tidied(map_children(expr, lambda _old: next(remaining)))
    terms: list[Signed] = []
    for old, new in zip(expr.terms, parts, strict=True):
        if old.sign == "+" and isinstance(new, Sum) and not isinstance(old.body, Sum):
            terms += new.terms
        else:
            terms.append(Signed(old.sign, new))
    return joined(terms)


def with_bars(expr: Expr) -> Expr:
    """A division that is part of the answer is written as a fraction."""
    expr = map_children(expr, with_bars)
    return Quotient(expr.numerator, expr.denominator) if isinstance(expr, Quotient) else expr


def _tidied(expr: Expr) -> Expr:
    match expr:
        case Sum(terms):
            return joined(list(terms))
        case Signed("-", Number(0)):
            return ZERO
        case Quotient(Signed("-", Number(above) as size), Number(below) as divisor):
            if below and above % below:
                return negated(Quotient(size, divisor))
        case Product((first, *rest)):
            factors = factors_in(dotted(unsigned(first), *rest))
            if all(map(_belongs_in_a_term, factors)) and not has_repeats(factors):
                return negated(product_of(factors), is_negative(first))
    return expr


def _belongs_in_a_term(factor: Expr) -> bool:
    return factor.value not in (0, 1) if isinstance(factor, Number) else is_symbol(factor)
