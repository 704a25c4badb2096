"""Multiplying and dividing square roots."""

from math import prod

from games.algebra.explaining.plain.factors import (
    dotted,
    factors_in,
    identity,
    over,
    product_of,
    raised,
    sign_and_factors,
)
from games.algebra.explaining.plain.monomial import Monomial, monomials
from games.algebra.explaining.plain.numbers import (
    ONE,
    Value,
    natural,
    number,
)
from games.algebra.explaining.plain.terms import negated, sum_of
from games.algebra.explaining.rules.setting import Setting
from games.algebra.tree import (
    Expr,
    Number,
    Power,
    Product,
    Quotient,
    Root,
    letters_in,
)


def square_of_root(power: Power, _setting: Setting) -> Expr | None:
    """(√a)² = a"""
    count = natural(power.exponent)
    if not isinstance(power.base, Root) or count < 2:
        return None
    whole = raised(power.base.body, Number(count // 2))
    return dotted(whole, power.base) if count % 2 else whole


def root_times_itself(product: Product, _setting: Setting) -> Expr | None:
    negative, factors = sign_and_factors(product)
    for at, root in enumerate(factors):
        if isinstance(root, Root):
            for later in range(at + 1, len(factors)):
                if identity(factors[later]) == identity(root):
                    factors[at], factors[later] = root.body, ONE
                    return negated(product_of(factors), negative)
    return None


def multiply_roots(product: Product, _setting: Setting) -> Expr | None:
    """√a·√b = √(ab)"""
    negative, factors = sign_and_factors(product)
    numbers = [_under_root(factor) for factor in factors if _under_root(factor)]
    if len(numbers) < 2:
        return None
    others = [factor for factor in factors if not _under_root(factor)]
    return negated(product_of([*others, Root(Number(prod(numbers)))]), negative)


def divide_roots(quotient: Quotient, _setting: Setting) -> Expr | None:
    """√a/√b = √(a/b), when b goes into a."""
    above, below = factors_in(quotient.numerator), factors_in(quotient.denominator)
    for up, top in enumerate(map(_under_root, above)):
        for down, bottom in enumerate(map(_under_root, below)):
            if top > bottom > 1 and top % bottom == 0:
                above[up], below[down] = Root(Quotient(Number(top), Number(bottom))), ONE
                return over(product_of(above), product_of(below))
    return None


def rationalise(fraction: Quotient, _setting: Setting) -> Expr | None:
    """1/√2 = √2/2 and 1/(√2+1) = (√2-1)/(2-1)"""
    below = factors_in(fraction.denominator)
    for at, factor in enumerate(below):
        if isinstance(factor, Root) and not letters_in(factor):
            extra, below[at] = factor, factor.body
            return Quotient(product_of([fraction.numerator, extra]), product_of(below))
        terms = monomials(factor)
        squares = [square for term in terms if (square := _square_of(term))]
        if len(terms) == len(squares) == 2:
            # The larger square goes first, which keeps the denominator above zero.
            larger, smaller = terms if squares[0] > squares[1] else terms[::-1]
            conjugate = sum_of([larger.written(), negated(smaller.written())])
            below[at] = sum_of([number(max(squares)), number(-min(squares))])
            return Quotient(product_of([fraction.numerator, conjugate]), product_of(below))
    return None


def _square_of(term: Monomial) -> Value:
    """0 unless it is a number, or a number times the root of one."""
    return term.coefficient**2 * prod(map(_under_root, term.symbols))


def _under_root(factor: Expr) -> int:
    return natural(factor.body) if isinstance(factor, Root) else 0
