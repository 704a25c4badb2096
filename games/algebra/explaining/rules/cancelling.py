"""Finding and cancelling what stands both above and below the bar."""

from collections import Counter
from functools import reduce
from itertools import product
from math import gcd

from games.algebra.explaining.plain.factorising import Factorised, factorised, taken_out
from games.algebra.explaining.plain.factors import (
    base_of,
    exponent_of,
    factors_in,
    identity,
    is_bracket,
    is_lasting_bracket,
    on_both_sides,
    over,
    product_of,
    raised,
    sign_and_factors,
)
from games.algebra.explaining.plain.monomial import (
    UNIT,
    Monomial,
    common_factor,
    monomial,
    monomials,
)
from games.algebra.explaining.plain.numbers import ONE, natural, terminates
from games.algebra.explaining.plain.terms import is_negative, negated, sum_of, terms_in, unsigned
from games.algebra.explaining.rules.setting import Setting
from games.algebra.tree import Expr, Number, Power, Quotient


def reduce_fraction(fraction: Quotient, _setting: Setting) -> Expr | None:
    """6/8 = 3/4"""
    above, below = factors_in(fraction.numerator), factors_in(fraction.denominator)
    return over(product_of(above), product_of(below)) if _cancel_numbers(above, below) else None


def cancel_letters(fraction: Quotient, _setting: Setting) -> Expr | None:
    """6xy/(2x) = 3y. Exponents that are written out are left to the rule for powers."""
    above, below = factors_in(fraction.numerator), factors_in(fraction.denominator)
    shared = {identity(base_of(f)) for f in above} & {identity(base_of(f)) for f in below}
    factors = [f for f in above + below if identity(base_of(f)) in shared and not natural(f)]
    if not factors or any(isinstance(factor, Power) for factor in factors):
        return None
    return _cancelled(fraction)


def cancel_beside_bracket(fraction: Quotient, _setting: Setting) -> Expr | None:
    """3(x+2)/3 = x+2, before the bracket is multiplied out."""
    sides = (fraction.numerator, fraction.denominator)
    factors = [factor for side in sides for factor in sign_and_factors(side)[1]]
    return _cancelled(fraction) if any(map(is_lasting_bracket, factors)) else None


def divide_each_term(fraction: Quotient, _setting: Setting) -> Expr | None:
    """(6x+9)/3 = 6x/3+9/3, if the denominator goes into every term."""
    terms, divisor = monomials(fraction.numerator), monomial(fraction.denominator)
    if len(terms) < 2 or not divisor:
        return None
    in_decimals = any(term.coefficient.denominator > 1 for term in [*terms, divisor])
    if in_decimals and not divisor.symbols:
        exact = all(terminates(term.divided(divisor).coefficient) for term in terms)
    else:
        exact = common_factor([*terms, divisor]).written() == divisor.written()
    if not exact:
        return None
    return sum_of(
        negated(Quotient(unsigned(term), fraction.denominator), is_negative(term))
        for term in terms_in(fraction.numerator)
    )


def take_out_common_factor(fraction: Quotient, _setting: Setting) -> Expr | None:
    """(4x+6)/8 = 2(2x+3)/8"""
    sides = [factors_in(fraction.numerator), factors_in(fraction.denominator)]
    if not any(map(is_bracket, sides[0] + sides[1])):
        return None
    shared = common_factor([reduce(Monomial.times, map(_common_in, side)) for side in sides])
    if shared == UNIT:
        return None

    def opened(factor: Expr) -> Expr:
        part = common_factor([shared, _common_in(factor)])
        if not is_bracket(factor) or part == UNIT:
            return factor
        return _power_of(taken_out(part, monomials(base_of(factor))), exponent_of(factor))

    return on_both_sides(fraction, lambda side: product_of(map(opened, factors_in(side))))


def factorise_to_cancel(fraction: Quotient, setting: Setting) -> Expr | None:
    """(x²-1)/(x+1) = (x+1)(x-1)/(x+1)"""
    sides = [factors_in(fraction.numerator), factors_in(fraction.denominator)]
    if not all(any(map(is_bracket, side)) for side in sides):
        return None
    split = {
        factor: factorised(base_of(factor), setting.budget)
        for factor in sides[0] + sides[1]
        if is_bracket(factor)
    }
    above, below = ({i for f in side if f in split for i in split[f].identities} for side in sides)
    if not (shared := above & below):
        return None

    def opened(side: list[Expr]) -> Expr:
        factors = [
            _power_of(split[f], exponent_of(f))
            if f in split and split[f].identities & shared
            else f
            for f in side
        ]
        negative = sum(map(is_negative, factors)) % 2 == 1
        return negated(product_of(map(unsigned, factors)), negative)

    return Quotient(opened(sides[0]), opened(sides[1]))


def _power_of(split: Factorised, exponent: Expr) -> Expr:
    count = natural(exponent)
    common = reduce(Monomial.times, [split.common] * count)
    brackets = Counter({bracket: n * count for bracket, n in split.brackets.items()})
    return Factorised(common, brackets).written()


def _common_in(factor: Expr) -> Monomial:
    terms = monomials(base_of(factor) if is_bracket(factor) else factor)
    return common_factor(terms) if terms else UNIT


def _cancelled(fraction: Quotient) -> Expr | None:
    minus_above, above = sign_and_factors(fraction.numerator)
    minus_below, below = sign_and_factors(fraction.denominator)
    if not _cancel_numbers(above, below) | _cancel_powers(above, below):
        return None
    return negated(over(product_of(above), product_of(below)), minus_above != minus_below)


def _cancel_numbers(above: list[Expr], below: list[Expr]) -> bool:
    cancelled = False
    for up, down in product(range(len(above)), range(len(below))):
        top, bottom = natural(above[up]), natural(below[down])
        if top and bottom and (divisor := gcd(top, bottom)) > 1:
            above[up], below[down] = Number(top // divisor), Number(bottom // divisor)
            cancelled = True
    return cancelled


def _cancel_powers(above: list[Expr], below: list[Expr]) -> bool:
    cancelled = False
    for up, down in product(range(len(above)), range(len(below))):
        first, second = base_of(above[up]), base_of(below[down])
        top, bottom = natural(exponent_of(above[up])), natural(exponent_of(below[down]))
        if top and bottom and not natural(first) and identity(first) == identity(second):
            above[up] = raised(first, Number(top - bottom)) if top > bottom else ONE
            below[down] = raised(second, Number(bottom - top)) if bottom > top else ONE
            cancelled = True
    return cancelled
