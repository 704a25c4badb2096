"""Multiplying and dividing fractions."""

from games.algebra.explaining.plain.factors import (
    above_and_below,
    dotted,
    is_bracket,
    over,
    product_of,
    sign_and_factors,
)
from games.algebra.explaining.plain.numbers import ONE
from games.algebra.explaining.plain.terms import negated
from games.algebra.explaining.rules.setting import Setting
from games.algebra.tree import Expr, Number, Product, Quotient


def multiply_fractions(product: Product, _setting: Setting) -> Expr | None:
    """a/b · c/d = ac/bd"""
    negative, factors = sign_and_factors(product)
    if not any(isinstance(factor, Quotient) for factor in factors):
        return None
    above = [above_and_below(factor)[0] for factor in factors]
    below = [factor.denominator for factor in factors if isinstance(factor, Quotient)]
    return negated(Quotient(_written_out(above), _written_out(below)), negative)


def divide_fractions(quotient: Quotient, _setting: Setting) -> Expr | None:
    """a : c/d = a · d/c"""
    dividend, divisor = quotient.numerator, quotient.denominator
    if not (isinstance(dividend, Quotient) or isinstance(divisor, Quotient)):
        return None
    above, below = above_and_below(divisor)
    return over(below, above) if dividend == ONE else dotted(dividend, over(below, above))


def _written_out(factors: list[Expr]) -> Expr:
    if all(isinstance(factor, Number) for factor in factors):
        return dotted(*factors)
    kept = [factor for factor in factors if factor != ONE]
    if any(map(is_bracket, kept)):
        return product_of(kept)
    return dotted(*kept) if kept else ONE
