"""Products and powers."""

from collections.abc import Callable, Hashable, Iterable

from games.algebra.comparing.terms import outline
from games.algebra.explaining.plain.numbers import ONE, signed_number
from games.algebra.tree import (
    Expr,
    Letter,
    Number,
    Power,
    Product,
    Quotient,
    Root,
    Signed,
    Sum,
    walk,
)


def factors_in(expr: Expr) -> list[Expr]:
    if not isinstance(expr, Product):
        return [expr]
    return [inner for factor in expr.factors for inner in factors_in(factor)]


def sign_and_factors(expr: Expr) -> tuple[bool, list[Expr]]:
    """Whether the product is negative, and its factors without their minuses."""
    if isinstance(expr, Signed):
        negative, factors = sign_and_factors(expr.body)
        return negative != (expr.sign == "-"), factors
    if not isinstance(expr, Product):
        return False, [expr]
    negative, factors = False, []
    for factor in expr.factors:
        minus, inner = sign_and_factors(factor)
        negative ^= minus
        factors += inner
    return negative, factors


def base_of(factor: Expr) -> Expr:
    return factor.base if isinstance(factor, Power) else factor


def exponent_of(factor: Expr) -> Expr:
    return factor.exponent if isinstance(factor, Power) else ONE


def raised(base: Expr, exponent: Expr) -> Expr:
    return base if exponent == ONE else Power(base, exponent)


def identity(expr: Expr) -> Hashable:
    """The same for `x+1` and `1+x`."""
    if isinstance(expr, Power):
        return identity(expr.base), identity(expr.exponent)
    return expr if isinstance(expr, Letter | Number) else outline(expr)


def is_bracket(factor: Expr) -> bool:
    """A sum, or a whole power of one."""
    return isinstance(base_of(factor), Sum) and not is_symbol(factor)


def is_lasting_bracket(factor: Expr) -> bool:
    """One that can't be worked out to a number, as `(2+3)` can."""
    return is_bracket(factor) and any(isinstance(part, Letter | Root) for part in walk(factor))


def is_symbol(factor: Expr) -> bool:
    """What stays in a term beside its number: `x`, `x²`, `√2` or `2ⁿ`."""
    if not isinstance(factor, Power):
        return isinstance(factor, Letter | Root)
    exponent = signed_number(factor.exponent)
    return isinstance(factor.base, Letter) or exponent is None or exponent.denominator > 1


def has_repeats(factors: list[Expr]) -> bool:
    """Whether two of them can be made one. Any two numbers can, and any two roots of numbers."""
    return len(factors) > 1 and len(set(map(_family, factors))) < len(factors)


def product_of(factors: Iterable[Expr]) -> Expr:
    """In the usual order and without dots, unless something is left to multiply."""
    kept = [inner for factor in factors for inner in factors_in(factor) if inner != ONE]
    if len(kept) < 2:
        return kept[0] if kept else ONE
    if has_repeats(kept):
        return dotted(*kept)
    return Product(tuple(sorted(kept, key=_place)))


def dotted(*factors: Expr) -> Expr:
    return Product(factors, dots=True) if len(factors) > 1 else factors[0]


def over(numerator: Expr, denominator: Expr) -> Expr:
    return numerator if denominator == ONE else Quotient(numerator, denominator)


def above_and_below(expr: Expr) -> tuple[Expr, Expr]:
    return (expr.numerator, expr.denominator) if isinstance(expr, Quotient) else (expr, ONE)


def on_both_sides(fraction: Quotient, change: Callable[[Expr], Expr]) -> Quotient:
    return Quotient(change(fraction.numerator), change(fraction.denominator))


def _family(factor: Expr) -> Hashable:
    match factor:
        case Number():
            return "number"
        case Root(Number()):
            return "root"
    return identity(base_of(factor))


def _place(factor: Expr) -> tuple[int, str]:
    match base_of(factor):
        case Letter(name):
            return 2, name
        case Root():
            return 3, ""
        case Sum():
            return 4, ""
    return int(isinstance(factor, Power)), ""
