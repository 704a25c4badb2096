"""Scientific notation, such as 4·10⁵, where that is how the answer is to be written."""

from fractions import Fraction
from math import prod

from games.algebra.explaining.derivation import Rewrite
from games.algebra.explaining.plain.factors import factors_in
from games.algebra.explaining.plain.numbers import Value, number, signed_number, size_of, terminates
from games.algebra.tree import Expr, Number, Power, Product, Quotient, Signed, Sum, walk

_TEN = Number(10)
_LARGEST_EXPONENT = 100


def is_scientific(expr: Expr) -> bool:
    match expr:
        case Product((Number(size), power)):
            return 1 <= size < 10 and exponent_of_ten(power) is not None
    return False


def has_scientific(expr: Expr) -> bool:
    """Also 40·10⁴, which is on its way there."""
    return any(
        isinstance(part, Product)
        and isinstance(part.factors[0], Number)
        and part.factors[0] != _TEN
        and exponent_of_ten(part.factors[1]) is not None
        for part in walk(expr)
    )


def in_scientific(value: Value) -> Expr | None:
    if value <= 0 or not terminates(value):
        return None
    size, exponent = Fraction(value), 0
    while not 1 <= size < 10:
        size, exponent = (size / 10, exponent + 1) if size >= 10 else (size * 10, exponent - 1)
    return _times_power(number(size), number(exponent))


def with_powers_kept(expr: Expr) -> list[Rewrite] | None:
    """The numbers by themselves and the powers by themselves. None if it has anything else."""
    sides = (expr.numerator, expr.denominator) if isinstance(expr, Quotient) else (expr,)
    sizes = [[f.value for f in factors_in(side) if isinstance(f, Number)] for side in sides]
    powers = [
        [n for f in factors_in(side) if (n := exponent_of_ten(f)) is not None] for side in sides
    ]
    counted = sum(map(len, sizes)) + sum(map(len, powers))
    if counted != sum(len(factors_in(side)) for side in sides) or not (powers[0] and sizes[0]):
        return None
    if counted == 2:
        return []
    signed = [Signed("+", number(n)) for n in powers[0]]
    exponent, size = sum(powers[0]), Fraction(prod(sizes[0]))
    numbers, rules = _product(sizes[0]), ("multiply-powers", "multiply" if sizes[0][1:] else "add")
    if len(sides) == 2:
        signed += [Signed("-", number(n)) for n in powers[1]]
        exponent, size = exponent - sum(powers[1]), size / prod(sizes[1])
        numbers = Quotient(numbers, _product(sizes[1])) if sizes[1] else numbers
        rules = ("divide-powers", "divide" if sizes[1] else "add")
    if not terminates(size):
        return None
    result = Rewrite(rules[1], _times_power(number(size), number(exponent)))
    if len(signed) == 1:
        return [result]
    return [Rewrite(rules[0], _times_power(numbers, Sum(tuple(signed)))), result]


def exponent_of_ten(factor: Expr) -> int | None:
    if not isinstance(factor, Power) or factor.base != _TEN:
        return None
    exponent = signed_number(factor.exponent)
    if exponent is None or exponent % 1 or size_of(exponent) > _LARGEST_EXPONENT:
        return None
    return int(exponent)


def _product(sizes: list[Value]) -> Expr:
    return Product(tuple(map(number, sizes)), dots=True) if sizes[1:] else number(sizes[0])


def _times_power(size: Expr, exponent: Expr) -> Expr:
    return Product((*factors_in(size), Power(_TEN, exponent)), dots=True)
