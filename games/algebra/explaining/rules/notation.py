"""Between mixed numbers, percent, decimals and fractions."""

from fractions import Fraction

from games.algebra.explaining.plain.factors import base_of, exponent_of, on_both_sides
from games.algebra.explaining.plain.monomial import Monomial, monomial, monomials
from games.algebra.explaining.plain.numbers import (
    decimal_places,
    is_decimal,
    natural,
    number,
    terminates,
)
from games.algebra.explaining.plain.terms import is_negative, sum_of, unsigned
from games.algebra.explaining.rules.setting import Setting
from games.algebra.limits import check_exponent
from games.algebra.tree import (
    Expr,
    Mixed,
    Number,
    Percent,
    Power,
    Product,
    Quotient,
    Root,
    Sum,
    children,
    map_children,
)


def mixed_as_fraction(mixed: Mixed, _setting: Setting) -> Expr:
    top = mixed.whole * mixed.denominator + mixed.numerator
    return Quotient(Number(top), Number(mixed.denominator))


def percent_as_decimal(percent: Percent, setting: Setting) -> Expr | None:
    if isinstance(percent.body, Number) and (setting.in_decimals or percent.body.decimals):
        return number(Fraction(percent.body.value, percent.per))
    return None


def percent_as_fraction(percent: Percent, _setting: Setting) -> Expr:
    return Quotient(percent.body, Number(percent.per))


def power_of_ten(power: Power, setting: Setting) -> Expr | None:
    """10⁻² = 0.01"""
    if setting.in_decimals and is_small_power_of_ten(power):
        check_exponent(places := natural(unsigned(power.exponent)))
        return number(Fraction(1, 10**places))
    return None


def is_small_power_of_ten(expr: Expr) -> bool:
    exponent = exponent_of(expr)
    return base_of(expr) == Number(10) and is_negative(exponent) and natural(unsigned(exponent)) > 0


def fractions_as_decimals(expr: Sum | Product, setting: Setting) -> Expr | None:
    """Where decimals and fractions meet, and every fraction has an exact decimal form."""
    fractions = [part for part in _parts(expr) if isinstance(part, Quotient)]
    if setting.in_decimals and fractions and all(map(_as_decimal, fractions)):
        return _in_decimals(expr) if any(map(is_decimal, _parts(expr))) else None
    return None


def decimals_as_fractions(expr: Sum | Product | Quotient, _setting: Setting) -> Expr | None:
    parts = _parts(expr)
    if any(map(is_decimal, parts)) and any(isinstance(part, Quotient) for part in parts):
        return in_fractions(expr)
    return None


def answer_in_decimals(expr: Expr) -> Expr | None:
    fractions = [part for part in _parts(expr) if isinstance(part, Quotient)]
    return _in_decimals(expr) if fractions and all(map(_as_decimal, fractions)) else None


def clear_decimals(fraction: Quotient, _setting: Setting) -> Expr | None:
    """0.2/0.3 = 2/3"""
    above, below = monomials(fraction.numerator), monomials(fraction.denominator)
    places = max((decimal_places(term.coefficient) for term in above + below), default=0)
    if not (above and below and places):
        return None
    scale = Monomial(10**places)
    return on_both_sides(
        fraction, lambda side: sum_of(term.times(scale).written() for term in monomials(side))
    )


def in_fractions(expr: Expr) -> Expr:
    if isinstance(expr, Number) and expr.decimals:
        return Quotient(number(expr.value * 10**expr.decimals), Number(10**expr.decimals))
    if isinstance(expr, Power) and natural(expr.exponent):
        return Power(in_fractions(expr.base), expr.exponent)
    return expr if isinstance(expr, Power | Root) else map_children(expr, in_fractions)


def _parts(expr: Expr) -> list[Expr]:
    """The expression and all that it is made of, except what is in a root or an exponent."""
    if isinstance(expr, Power):
        return _parts(base_of(expr)) if natural(exponent_of(expr)) else []
    if isinstance(expr, Root):
        return []
    return [expr, *(part for child in children(expr) for part in _parts(child))]


def _in_decimals(expr: Expr) -> Expr:
    if isinstance(expr, Quotient):
        return _as_decimal(expr) or expr
    if isinstance(expr, Power) and natural(expr.exponent):
        return Power(_in_decimals(expr.base), expr.exponent)
    return expr if isinstance(expr, Power | Root) else map_children(expr, _in_decimals)


def _as_decimal(fraction: Quotient) -> Expr | None:
    above, below = monomial(fraction.numerator), natural(fraction.denominator)
    if above and above.is_polynomial and below and terminates(Fraction(above.coefficient, below)):
        return above.divided(Monomial(below)).written()
    return None
