"""The rules for one power."""

from games.algebra.explaining.plain.factors import (
    above_and_below,
    base_of,
    dotted,
    exponent_of,
    factors_in,
    on_both_sides,
    over,
    product_of,
    raised,
)
from games.algebra.explaining.plain.numbers import (
    ONE,
    ZERO,
    natural,
    number,
    rational_value,
    signed_number,
)
from games.algebra.explaining.plain.terms import is_negative, negated, unsigned
from games.algebra.explaining.rules.setting import Setting
from games.algebra.limits import check_bits
from games.algebra.tree import (
    Expr,
    Letter,
    Number,
    Power,
    Product,
    Quotient,
    Root,
    Sum,
    children,
    letters_in,
)


def zero_exponent(power: Power, _setting: Setting) -> Expr | None:
    return ONE if power.exponent == ZERO else None


def exponent_one(power: Power, _setting: Setting) -> Expr | None:
    return power.base if power.exponent == ONE else None


def power_of_number(power: Power, _setting: Setting) -> Expr | None:
    if power.base in (ZERO, ONE):
        return power.base
    if not (isinstance(power.base, Number) and (count := natural(power.exponent))):
        return None
    value = power.base.value
    check_bits((max(value.numerator, value.denominator).bit_length() - 1) * count)
    return number(value**count)


def negative_base(power: Power, setting: Setting) -> Expr | None:
    """(-a)² = a² and (-a)³ = -a³"""
    exponent = signed_number(power.exponent)
    if not is_negative(power.base) or exponent is None or exponent.denominator > 1:
        return None
    size = Power(unsigned(power.base), power.exponent)
    return negated(power_of_number(size, setting) or size, exponent % 2 == 1)


def power_of_power(power: Power, setting: Setting) -> Expr | None:
    """(aᵐ)ⁿ = aᵐⁿ"""
    if not isinstance(inner := power.base, Power):
        return None
    # An even exponent hides the sign of its base: (x²)^(1/2) is not x.
    may_be_even = is_positive(inner, setting) or bool(letters_in(inner.exponent))
    hides_sign = may_be_even and not is_positive(inner.base, setting)
    if hides_sign and not _is_whole(power.exponent):
        return None
    if natural(inner.exponent) and natural(power.exponent):
        return Power(inner.base, Number(natural(inner.exponent) * natural(power.exponent)))
    return Power(inner.base, dotted(inner.exponent, power.exponent))


def power_of_product(power: Power, setting: Setting) -> Expr | None:
    """(ab)ⁿ = aⁿbⁿ"""
    first, *rest = factors_in(unsigned(power.base))
    if not rest or not _may_split(power, [first, *rest], setting):
        return None
    factors = [negated(first, is_negative(power.base)), *rest]
    return dotted(*(Power(factor, power.exponent) for factor in factors))


def power_of_fraction(power: Power, setting: Setting) -> Expr | None:
    """(a/b)ⁿ = aⁿ/bⁿ"""
    sides = above_and_below(power.base)
    if not isinstance(power.base, Quotient) or not _may_split(power, list(sides), setting):
        return None
    return on_both_sides(
        power.base, lambda side: side if side == ONE else Power(side, power.exponent)
    )


def negative_exponent(power: Power, _setting: Setting) -> Expr | None:
    """a⁻ⁿ = 1/aⁿ. Letters wait, since their exponents may yet be added to others."""
    if not _has_negative_exponent(power) or isinstance(power.base, Letter):
        return None
    exponent = unsigned(power.exponent)
    if isinstance(power.base, Quotient):
        return raised(over(power.base.denominator, power.base.numerator), exponent)
    return Quotient(ONE, raised(power.base, exponent))


def move_across_the_bar(term: Power | Product | Quotient, _setting: Setting) -> Expr | None:
    """3x⁻²/y⁻¹ = 3y/x²"""
    sides = [factors_in(side) for side in above_and_below(term)]
    if not any(map(_has_negative_exponent, sides[0] + sides[1])):
        return None
    above, below = (
        [factor for factor in here if not _has_negative_exponent(factor)]
        + [raised(base_of(f), unsigned(exponent_of(f))) for f in there if _has_negative_exponent(f)]
        for here, there in (sides, sides[::-1])
    )
    return over(product_of(above), product_of(below))


def is_positive(expr: Expr, setting: Setting) -> bool:
    """Plainly not below zero."""
    match expr:
        case Letter():
            return setting.positive_letters
        case Power(_, exponent) if _is_whole(exponent) and natural(unsigned(exponent)) % 2 == 0:
            return True
        case Power(base):
            return is_positive(base, setting)
        case Sum(terms) if any(term.sign == "-" for term in terms):
            return False
        case Sum() | Product() | Quotient():
            return all(is_positive(part, setting) for part in children(expr))
    return isinstance(expr, Number | Root)


def _has_negative_exponent(factor: Expr) -> bool:
    return isinstance(factor, Power) and (rational_value(factor.exponent) or 0) < 0


def _is_whole(exponent: Expr) -> bool:
    return bool(natural(unsigned(exponent)))


def _may_split(power: Power, factors: list[Expr], setting: Setting) -> bool:
    """With any other exponent than a whole one, (ab)ⁿ may have a value where aⁿ has none."""
    if _is_whole(power.exponent):
        return True
    unknown = sum(not is_positive(factor, setting) for factor in factors)
    return unknown < 2 and not is_negative(power.base) and not letters_in(power.exponent)
