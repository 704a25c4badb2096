"""Multiplying and dividing powers of one base."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Hashable

from games.algebra.explaining.plain.factors import (
    base_of,
    exponent_of,
    factors_in,
    identity,
    is_bracket,
    over,
    product_of,
    raised,
    sign_and_factors,
)
from games.algebra.explaining.plain.numbers import HALF, ONE, natural
from games.algebra.explaining.plain.terms import joined, negated, unsigned
from games.algebra.explaining.rules.setting import Setting
from games.algebra.tree import Expr, Number, Power, Product, Quotient, Root, Signed, letters_in


def multiply_powers(product: Product, setting: Setting) -> Expr | None:
    """aᵐ·aⁿ = aᵐ⁺ⁿ"""
    return _multiplied(product, lambda factor: setting.keep_brackets or not is_bracket(factor))


def multiply_powers_of_number(product: Product, _setting: Setting) -> Expr | None:
    """2³·2⁴ = 2⁷, before the powers are worked out."""
    return _multiplied(product, _has_number_base)


def divide_powers(quotient: Quotient, _setting: Setting) -> Expr | None:
    """aᵐ/aⁿ = aᵐ⁻ⁿ"""
    return _divided(quotient, lambda _factor: True)


def divide_powers_of_number(quotient: Quotient, setting: Setting) -> Expr | None:
    sides = (quotient.numerator, quotient.denominator)
    if any(isinstance(s, Product) and multiply_powers_of_number(s, setting) for s in sides):
        return None
    return _divided(quotient, _has_number_base)


def _has_number_base(factor: Expr) -> bool:
    return isinstance(base_of(factor), Number) and base_of(factor) != ONE


def _only_look_alike(group: list[Expr]) -> bool:
    """2·2 is plain arithmetic, and 2·2^(1/3) is as simple as it gets."""
    powers = [factor for factor in group if not isinstance(factor, Number)]
    if len(powers) != 1 or not _has_number_base(powers[0]):
        return not powers
    exponent = exponent_of(powers[0])
    return not (natural(unsigned(exponent)) or letters_in(exponent))


def _multiplied(product: Product, counts: Callable[[Expr], bool]) -> Expr | None:
    negative, factors = sign_and_factors(product)
    groups: dict[Hashable, list[Expr]] = defaultdict(list)
    for at, factor in enumerate(factors):
        groups[identity(base_of(factor)) if counts(factor) else at].append(factor)
    merged: list[Expr] = []
    for group in groups.values():
        if len(group) == 1 or _only_look_alike(group):
            merged += group
            continue
        exponents = list(map(exponent_of, group))
        if all(map(natural, exponents)):
            merged.append(Power(base_of(group[0]), Number(sum(map(natural, exponents)))))
        else:
            merged.append(Power(base_of(group[0]), joined([Signed("+", e) for e in exponents])))
    return negated(product_of(merged), negative) if len(merged) < len(factors) else None


def _divided(quotient: Quotient, counts: Callable[[Expr], bool]) -> Expr | None:
    above, below = factors_in(quotient.numerator), factors_in(quotient.denominator)
    changed = False
    for up, down in itertools.product(range(len(above)), range(len(below))):
        pair = above[up], below[down]
        if not all(map(counts, pair)) or all(isinstance(factor, Number) for factor in pair):
            continue
        (base, top), (other, bottom) = map(_as_power, pair)
        if base == ONE or identity(base) != identity(other):
            continue
        changed, above[up], below[down] = True, ONE, ONE
        if not (natural(top) and natural(bottom)):
            above[up] = Power(base, joined([Signed("+", top), Signed("-", bottom)]))
        elif (left := natural(top) - natural(bottom)) > 0:
            above[up] = raised(base, Number(left))
        elif left < 0:
            below[down] = raised(base, Number(-left))
    return over(product_of(above), product_of(below)) if changed else None


def _as_power(factor: Expr) -> tuple[Expr, Expr]:
    if isinstance(factor, Root) and not isinstance(factor.body, Number):
        return factor.body, HALF
    return base_of(factor), exponent_of(factor)
