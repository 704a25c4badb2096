"""Right steps that the worked solution skips, but where a pupil's exponents can go wrong."""

from games.algebra.explaining.plain.factors import (
    above_and_below,
    base_of,
    dotted,
    exponent_of,
    factors_in,
)
from games.algebra.explaining.plain.numbers import natural, number
from games.algebra.explaining.plain.terms import is_negative, negated, sum_of, terms_in, unsigned
from games.algebra.tree import Expr, Power, Product, Quotient, Sum, letters_in, map_children


def detour(expr: Expr) -> Expr:
    """The same expression if there is none."""
    match expr := map_children(expr, detour):
        case Product():
            return _over_one_bar(expr) or _each_product_written(expr) or expr
        case Quotient():
            return _exponents_subtracted(expr) or expr
    return expr


def _over_one_bar(product: Product) -> Expr | None:
    """x³·(x⁴/x²) = (x³·x⁴)/x²"""
    *before, last = product.factors
    above, below = above_and_below(last)
    if isinstance(last, Quotient) and any(isinstance(f, Power) for f in factors_in(above)):
        return Quotient(dotted(*before, above), below)
    return None


def _each_product_written(product: Product) -> Expr | None:
    """x³(x²+1) = x³·x²+x³·1"""
    *before, last = product.factors
    if not isinstance(last, Sum) or set(letters_in(*before)).isdisjoint(letters_in(last)):
        return None
    return sum_of(
        negated(dotted(unsigned(left), unsigned(right)), is_negative(left) != is_negative(right))
        for left in terms_in(dotted(*before))
        for right in terms_in(last)
    )


def _exponents_subtracted(quotient: Quotient) -> Expr | None:
    """x²/x⁵ = x⁻³ and x³/x³ = x⁰"""
    above, below = quotient.numerator, quotient.denominator
    top, bottom = natural(exponent_of(above)), natural(exponent_of(below))
    if isinstance(below, Power) and base_of(above) == below.base and 0 < top <= bottom:
        return Power(below.base, number(top - bottom))
    return None
