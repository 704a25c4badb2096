"""Mistakes with fractions."""

from collections.abc import Iterator
from itertools import product as every_pair

from games.algebra.explaining.mistakes.sums import pairs_and_all
from games.algebra.explaining.plain.factors import above_and_below, dotted, over
from games.algebra.explaining.plain.monomial import UNIT, common_factor, monomial
from games.algebra.explaining.plain.numbers import ONE, natural
from games.algebra.explaining.plain.terms import (
    is_negative,
    merged,
    negated,
    sum_of,
    terms_in,
    unsigned,
)
from games.algebra.tree import Expr, Mixed, Number, Product, Quotient, Sum


def add_across(expr: Sum) -> Iterator[Expr]:
    """a/b + c/d → (a+c)/(b+d)"""
    terms = [part for term in terms_in(expr) for part in _whole_and_fraction(term)]
    fractions = [at for at, term in enumerate(terms) if isinstance(unsigned(term), Quotient)]
    if len(fractions) == 1 and len(expr.terms) == len(terms) == 2:
        # A whole number is taken as so many over 1.
        fractions = [at for at, t in enumerate(terms) if at in fractions or natural(unsigned(t))]
    for places in pairs_and_all(fractions):
        minuses = [is_negative(terms[at]) for at in places]
        aboves, belows = zip(*(above_and_below(unsigned(terms[at])) for at in places), strict=True)
        above = sum_of(map(negated, aboves, minuses))
        below = sum_of(map(negated, belows, [False, *minuses[1:]]))
        yield merged(terms, places, Quotient(above, below))


def cancel_one_term(fraction: Quotient) -> Iterator[Expr]:
    """(2x+4)/2 → x+4, and (x+6)/(x+2) → 6/2"""
    above, below = terms_in(fraction.numerator), terms_in(fraction.denominator)
    if len(above) == len(below) == 1:
        return
    for (up, top), (down, bottom) in every_pair(enumerate(above), enumerate(below)):
        if not (left := _cancelled(top, bottom)):
            continue
        yield over(merged(above, [up], left[0]), merged(below, [down], left[1]))
        if unsigned(left[0]) == unsigned(left[1]) == ONE:
            yield over(_struck_out(above, up), _struck_out(below, down))
    # The same at every term: (x²+9)/(x+3) → x+3
    if len(above) == len(below) and all(map(_cancelled, above, below)):
        yield sum_of(map(Quotient, above, below))


def multiply_above_and_below(product: Product) -> Iterator[Expr]:
    """2·(1/3) → 2/6"""
    factors = list(product.factors)
    fractions = [factor for factor in factors if isinstance(unsigned(factor), Quotient)]
    others = [factor for factor in factors if not isinstance(unsigned(factor), Quotient)]
    if len(fractions) == 1 and others and all(map(monomial, others)):
        if len(others) == 1 and is_negative(others[0]):
            yield negated(fractions[0])
        yield fractions[0]


def multiply_without_turning(quotient: Quotient) -> Iterator[Expr]:
    """(1/2):(1/4) → (1/2)·(1/4)"""
    sides = quotient.numerator, quotient.denominator
    if any(isinstance(unsigned(side), Quotient | Mixed) for side in sides):
        yield dotted(*sides)


def _whole_and_fraction(term: Expr) -> list[Expr]:
    if not isinstance(mixed := unsigned(term), Mixed):
        return [term]
    fraction = Quotient(Number(mixed.numerator), Number(mixed.denominator))
    return [negated(part, is_negative(term)) for part in (Number(mixed.whole), fraction)]


def _cancelled(top: Expr, bottom: Expr) -> tuple[Expr, Expr] | None:
    first, second = monomial(top), monomial(bottom)
    if not (first and second and first.coefficient and second.coefficient):
        return None
    if (common := common_factor([first, second])) == UNIT:
        return None
    return first.divided(common).written(), second.divided(common).written()


def _struck_out(terms: list[Expr], place: int) -> Expr:
    return sum_of(terms[:place] + terms[place + 1 :]) if len(terms) > 1 else ONE
