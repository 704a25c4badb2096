"""Multiplying and dividing numbers and terms."""

from fractions import Fraction
from functools import reduce
from math import prod

from games.algebra.explaining.plain.factors import (
    base_of,
    dotted,
    factors_in,
    product_of,
    sign_and_factors,
)
from games.algebra.explaining.plain.monomial import Monomial, monomial
from games.algebra.explaining.plain.numbers import (
    ONE,
    ZERO,
    is_decimal,
    number,
    signed_number,
    terminates,
)
from games.algebra.explaining.plain.terms import is_negative, negated, unsigned
from games.algebra.explaining.rules.setting import Setting
from games.algebra.tree import Expr, Letter, Number, Power, Product, Quotient, Signed


def multiply_by_zero(product: Product, _setting: Setting) -> Expr | None:
    return ZERO if ZERO in factors_in(product) else None


def multiply_by_one(product: Product, _setting: Setting) -> Expr | None:
    negative, factors = sign_and_factors(product)
    numbers = [factor for factor in factors if isinstance(factor, Number)]
    return negated(product_of(factors), negative) if numbers == [ONE] else None


def multiply_signs(product: Product, _setting: Setting) -> Expr | None:
    """(-a)(-b) = ab and a(-b) = -ab"""
    written = factors_in(product)
    if not any(map(is_negative, written)):
        return None
    negative, factors = sign_and_factors(product)
    if all(isinstance(factor, Number) for factor in factors):
        return negated(_numbers_multiplied(factors), negative)
    if not any(map(is_negative, written[1:])):
        return None
    return negated(dotted(*map(_without_minuses, product.factors)), negative)


def multiply_signs_with_leading_minus(term: Signed, setting: Setting) -> Expr | None:
    """-2·(-3) = 6"""
    factors = sign_and_factors(term)[1]
    if isinstance(term.body, Product) and all(isinstance(factor, Number) for factor in factors):
        product = multiply_signs(term.body, setting)
        return product and negated(product)
    return None


def multiply_numbers(product: Product, _setting: Setting) -> Expr | None:
    negative, factors = sign_and_factors(product)
    if sum(isinstance(factor, Number) for factor in factors) < 2:
        return None
    return negated(_numbers_multiplied(factors), negative)


def multiply_decimals(product: Product, setting: Setting) -> Expr | None:
    has_decimal = any(map(is_decimal, sign_and_factors(product)[1]))
    return multiply_numbers(product, setting) if has_decimal else None


def multiply_terms(product: Product, _setting: Setting) -> Expr | None:
    """2x·3x = 6x². Exponents that are written out are left to the rule for powers."""
    negative, factors = sign_and_factors(product)
    letters = [base_of(factor) for factor in factors if not isinstance(factor, Number)]
    if len(factors) - len(letters) < 2 or not letters:
        return None
    if not all(isinstance(letter, Letter) for letter in letters):
        return None
    if any(isinstance(f, Power) and letters.count(f.base) > 1 for f in factors):
        return None
    terms = [term for factor in factors if (term := monomial(factor))]
    return negated(reduce(Monomial.times, terms).written(), negative)


def divide_zero(quotient: Quotient, _setting: Setting) -> Expr | None:
    return ZERO if quotient.numerator == ZERO else None


def divide_by_one(quotient: Quotient, _setting: Setting) -> Expr | None:
    return quotient.numerator if quotient.denominator == ONE else None


def divide_signs(quotient: Quotient, setting: Setting) -> Expr | None:
    """(-a)/(-b) = a/b and (-a)/b = -a/b"""
    above, below = quotient.numerator, quotient.denominator
    if not (is_negative(above) or is_negative(below)):
        return None
    size = Quotient(unsigned(above), unsigned(below), quotient.colon)
    return negated(divide_numbers(size, setting) or size, is_negative(above) != is_negative(below))


def divide_numbers(quotient: Quotient, _setting: Setting) -> Expr | None:
    """6/3 = 2 and 6x/3 = 2x"""
    above, below = monomial(quotient.numerator), signed_number(quotient.denominator)
    if not (above and below) or above.coefficient % below:
        return None
    return above.divided(Monomial(below)).written()


def divide_decimals(quotient: Quotient, _setting: Setting) -> Expr | None:
    above, below = monomial(quotient.numerator), signed_number(quotient.denominator)
    if not (above and below) or above.coefficient.denominator == below.denominator == 1:
        return None
    exact = terminates(Fraction(above.coefficient, below))
    return above.divided(Monomial(below)).written() if exact else None


def _numbers_multiplied(factors: list[Expr]) -> Expr:
    value = prod(factor.value for factor in factors if isinstance(factor, Number))
    return product_of([number(value), *(f for f in factors if not isinstance(f, Number))])


def _without_minuses(factor: Expr) -> Expr:
    factor = unsigned(factor)
    if isinstance(factor, Product):
        return Product(tuple(map(_without_minuses, factor.factors)), factor.dots)
    return factor
