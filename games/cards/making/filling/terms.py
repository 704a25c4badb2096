"""A simplest form as so many of each unit: 3x²-1 is 3 of x² and -1 of 1."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from games.algebra import Expr
from games.algebra.comparing.terms import terms_of
from games.algebra.tree import (
    Brackets,
    Letter,
    Number,
    Power,
    Product,
    Quotient,
    Signed,
    Sum,
    children,
    rational,
)
from games.kinds.expressions.manner import Manner, number_of, written

ONE = Number(1)


class Term(NamedTuple):
    coefficient: Fraction
    unit: Expr


def terms_in(value: Expr) -> list[Term]:
    terms = []
    for term in terms_of(value):
        (top, above), (bottom, below) = _split(term.above), _split(term.below)
        unit = above if below == ONE else Quotient(above, below)
        terms.append(Term((-1) ** term.minuses * top / bottom, unit))
    return terms


def bases_in(*values: Expr) -> list[str]:
    """The letters, but not one that is only in an exponent, like the n of 2ⁿ."""
    letters: set[str] = set()
    for value in values:
        if isinstance(value, Letter):
            letters.add(value.name)
        letters.update(bases_in(*children(value)[: 1 if isinstance(value, Power) else None]))
    return sorted(letters)


def sum_of(terms: Iterable[Term], manner: Manner | None) -> Expr:
    signed = [
        Signed("-" if count < 0 else "+", _multiple(abs(count), unit, manner))
        for count, unit in terms
    ]
    if len(signed) > 1:
        return Sum(tuple(signed))
    return signed[0] if signed[0].sign == "-" else signed[0].body


def product_of(factors: Iterable[Expr]) -> Expr:
    kept = [factor for factor in factors if factor != ONE]
    if len(kept) > 1:
        return Product(tuple(Brackets(f) if isinstance(f, Sum) else f for f in kept))
    return kept[0] if kept else ONE


def _split(factors: list[Expr]) -> tuple[Fraction, Expr]:
    count, others = Fraction(1), []
    for factor in factors:
        if (number := number_of(factor)) is None:
            others.append(factor)
        else:
            count *= number
    return count, product_of(others)


def _multiple(count: Fraction, unit: Expr, manner: Manner | None) -> Expr:
    if unit == ONE:
        return written(count, manner) or rational(count)
    above, below = (unit.numerator, unit.denominator) if isinstance(unit, Quotient) else (unit, ONE)
    if manner == "decimal" and below == ONE and (decimal := written(count, manner)):
        return product_of([decimal, unit])
    top = product_of([Number(count.numerator), above])
    bottom = product_of([Number(count.denominator), below])
    return top if bottom == ONE else Quotient(top, bottom)
