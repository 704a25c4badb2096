"""Exponents that are fractions."""

from fractions import Fraction
from math import gcd, prod

from games.algebra.exact.integers import factors_of
from games.algebra.explaining.plain.factors import (
    base_of,
    dotted,
    exponent_of,
    raised,
)
from games.algebra.explaining.plain.numbers import (
    HALF,
    natural,
    rational_value,
)
from games.algebra.explaining.rules.setting import Setting
from games.algebra.limits import check_bits
from games.algebra.tree import (
    Expr,
    Number,
    Power,
    Root,
    letters_in,
    rational,
)


def exponent_as_root(power: Power, _setting: Setting) -> Expr | None:
    """a^(1/2) = √a, and for a number a^(3/2) = (√a)³"""
    exponent = rational_value(power.exponent)
    if exponent is None or exponent < 0 or exponent.denominator != 2:
        return None
    if exponent.numerator > 1 and letters_in(power.base):
        return None
    return raised(Root(power.base), Number(exponent.numerator))


def root_as_exponent(expr: Root | Power, _setting: Setting) -> Expr | None:
    """√(√a) = a^(1/2·1/2)"""
    inner, outer = (expr.body, HALF) if isinstance(expr, Root) else (expr.base, expr.exponent)
    base, exponent = (
        (inner.body, HALF) if isinstance(inner, Root) else (base_of(inner), exponent_of(inner))
    )
    values = rational_value(exponent), rational_value(outer)
    if all(value and value.denominator > 1 for value in values):
        return Power(base, dotted(exponent, outer))
    return None


def base_as_power(power: Power, _setting: Setting) -> Expr | None:
    """8^(2/3) = (2³)^(2/3)"""
    exponent, whole = rational_value(power.exponent), natural(power.base)
    if exponent is None or exponent.denominator == 1 or whole < 2:
        return None
    primes = factors_of(whole)
    count = gcd(*primes.values())
    if count == 1:
        return None
    base = prod(prime ** (times // count) for prime, times in primes.items())
    return Power(Power(Number(base), Number(count)), power.exponent)


def take_out_whole_power(power: Power, _setting: Setting) -> Expr | None:
    """24^(1/3) = 2·3^(1/3)"""
    exponent, whole = rational_value(power.exponent), natural(power.base)
    if exponent is None or exponent < 0 or exponent.denominator == 1 or whole < 2:
        return None
    shares = {
        prime: divmod(count * exponent.numerator, exponent.denominator)
        for prime, count in factors_of(whole).items()
    }
    check_bits(whole.bit_length() * exponent.numerator)
    outside = prod(prime**taken for prime, (taken, _left) in shares.items())
    count = gcd(*(left for _taken, left in shares.values())) or 1
    inside = prod(prime ** (left // count) for prime, (_taken, left) in shares.items())
    root = Power(Number(inside), rational(Fraction(count, exponent.denominator)))
    return dotted(Number(outside), root) if outside > 1 else None
