"""Simplifying one square root."""

from fractions import Fraction
from math import isqrt, prod

from games.algebra.exact.integers import factors_of
from games.algebra.explaining.plain.factorising import factorised, taken_out
from games.algebra.explaining.plain.factors import (
    base_of,
    dotted,
    exponent_of,
    factors_in,
    is_lasting_bracket,
    on_both_sides,
    product_of,
    raised,
)
from games.algebra.explaining.plain.monomial import Monomial, monomials
from games.algebra.explaining.plain.numbers import (
    ONE,
    is_decimal,
    natural,
    number,
)
from games.algebra.explaining.plain.terms import is_negative
from games.algebra.explaining.rules.notation import in_fractions
from games.algebra.explaining.rules.powers import is_positive
from games.algebra.explaining.rules.setting import Setting
from games.algebra.tree import (
    Expr,
    Number,
    Power,
    Product,
    Quotient,
    Root,
    Sum,
)


def square_root(root: Root, setting: Setting) -> Expr | None:
    """√9 = 3 and √(x⁴) = x²"""
    outside, inside = _parted(root.body, setting)
    return outside if inside == ONE else None


def root_of_square(root: Root, setting: Setting) -> Expr | None:
    """√(7²) = 7, without working out the square."""
    is_square = isinstance(root.body, Power) and isinstance(root.body.base, Number)
    return square_root(root, setting) if is_square else None


def find_square_factor(root: Root, _setting: Setting) -> Expr | None:
    """√12 = √(4·3)"""
    whole = natural(root.body)
    square = _largest_square(whole) if whole else 1
    return Root(dotted(Number(square), Number(whole // square))) if square > 1 else None


def take_out_found_square(root: Root, setting: Setting) -> Expr | None:
    """√(4·3) = 2√3, before the product is worked out again."""
    match root.body:
        case Product((first, second)) if natural(first) > 1 and natural(second) > 1:
            if _largest_square(natural(first) * natural(second)) == natural(first):
                return take_out_square(root, setting)
    return None


def take_out_square(root: Root, setting: Setting) -> Expr | None:
    outside, inside = _parted(root.body, setting)
    if outside == ONE:
        return None
    return outside if inside == ONE else product_of([outside, Root(inside)])


def factorise_under_root(root: Root, setting: Setting) -> Expr | None:
    """√(4x+8) = √(4(x+2)) = 2√(x+2), if a square can then be taken out."""
    if not isinstance(root.body, Sum):
        return None
    split = factorised(root.body, setting.budget)
    body = split.written()
    if is_negative(body):
        size = Monomial(-split.common.coefficient, split.common.symbols)
        body = taken_out(size, monomials(root.body)).written()
    return Root(body) if take_out_square(Root(body), setting) else None


def take_out_square_beside_bracket(root: Root, setting: Setting) -> Expr | None:
    """Before the bracket is multiplied out."""
    factors = factors_in(root.body)
    return take_out_square(root, setting) if any(map(is_lasting_bracket, factors)) else None


def root_of_fraction(root: Root, setting: Setting) -> Expr | None:
    """√(a/b) = √a/√b"""
    if not isinstance(root.body, Quotient):
        return None
    sides = root.body.numerator, root.body.denominator
    if not any(is_positive(side, setting) for side in sides):
        return None
    return on_both_sides(root.body, lambda side: side if side == ONE else Root(side))


def decimal_under_root(root: Root, _setting: Setting) -> Expr | None:
    return Root(in_fractions(root.body)) if any(map(is_decimal, factors_in(root.body))) else None


def _largest_square(whole: int) -> int:
    if isqrt(whole) ** 2 == whole:
        return whole
    return prod(prime ** (count - count % 2) for prime, count in factors_of(whole).items())


def _parted(body: Expr, setting: Setting) -> tuple[Expr, Expr]:
    """What can be taken out of the root, and what stays under it."""
    outside: list[Expr] = []
    inside: list[Expr] = []
    factors = factors_in(body)
    unknown = sum(not is_positive(factor, setting) for factor in factors)
    for factor in factors:
        base, (half, odd) = base_of(factor), divmod(natural(exponent_of(factor)), 2)
        if isinstance(factor, Number) and factor.value:
            top, bottom = map(_largest_square, factor.value.as_integer_ratio())
            square = Fraction(top, bottom)
            if factor.decimals and square != factor.value:
                square = Fraction(1)
            outside.append(number(Fraction(isqrt(square.numerator), isqrt(square.denominator))))
            inside.append(number(factor.value / square))
        elif isinstance(factor, Number):
            return factor, ONE
        # An odd power is not negative where the root has a value, if the other factors aren't.
        elif half and (half % 2 == 0 or is_positive(base, setting) or (odd and unknown == 1)):
            outside.append(raised(base, Number(half)))
            inside.append(base if odd else ONE)
        else:
            inside.append(factor)
    return product_of(outside), product_of(inside)
