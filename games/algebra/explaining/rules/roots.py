"""Square roots, and exponents that are fractions."""

from fractions import Fraction
from math import gcd, isqrt, prod

from games.algebra.exact.integers import factors_of
from games.algebra.explaining.plain.factors import (
    base_of,
    dotted,
    exponent_of,
    factors_in,
    identity,
    over,
    product_of,
    raised,
    sign_and_factors,
)
from games.algebra.explaining.plain.numbers import (
    ONE,
    is_decimal,
    natural,
    number,
    rational_value,
)
from games.algebra.explaining.plain.terms import negated, sum_of, terms_in
from games.algebra.explaining.rules.brackets import difference_of_squares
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
    letters_in,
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
    return None if outside == ONE else product_of([outside, Root(inside)])


def root_of_fraction(root: Root, setting: Setting) -> Expr | None:
    """√(a/b) = √a/√b"""
    if not isinstance(root.body, Quotient):
        return None
    sides = root.body.numerator, root.body.denominator
    if not any(is_positive(side, setting) for side in sides):
        return None
    return Quotient(*(side if side == ONE else Root(side) for side in sides))


def decimal_under_root(root: Root, _setting: Setting) -> Expr | None:
    return Root(in_fractions(root.body)) if any(map(is_decimal, factors_in(root.body))) else None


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
    """1/√2 = √2/2 and 1/(√2+1) = (√2-1)/((√2)²-1²)"""
    below = factors_in(fraction.denominator)
    for at, factor in enumerate(below):
        if isinstance(factor, Root) and not letters_in(factor):
            extra, below[at] = factor, factor.body
            return Quotient(product_of([fraction.numerator, extra]), product_of(below))
        if isinstance(factor, Sum) and len(factor.terms) == 2 and not letters_in(factor):
            a, b = terms_in(factor)
            conjugate = sum_of([a, negated(b)])
            below[at] = difference_of_squares(a, b)
            return Quotient(product_of([fraction.numerator, conjugate]), product_of(below))
    return None


def exponent_as_root(power: Power, _setting: Setting) -> Expr | None:
    """a^(1/2) = √a, and for a number a^(3/2) = (√a)³"""
    exponent = rational_value(power.exponent)
    if exponent is None or exponent < 0 or exponent.denominator != 2:
        return None
    if exponent.numerator > 1 and letters_in(power.base):
        return None
    return raised(Root(power.base), Number(exponent.numerator))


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


def _under_root(factor: Expr) -> int:
    return natural(factor.body) if isinstance(factor, Root) else 0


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
