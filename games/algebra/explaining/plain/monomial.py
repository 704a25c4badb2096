"""A term with nothing left to multiply, such as `-3x²y` or `2√5`."""

from collections.abc import Hashable
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from games.algebra.explaining.plain.factors import (
    base_of,
    dotted,
    exponent_of,
    factors_in,
    has_repeats,
    identity,
    is_symbol,
    product_of,
    raised,
)
from games.algebra.explaining.plain.numbers import ONE, ZERO, Value, natural, number, size_of
from games.algebra.explaining.plain.terms import is_negative, negated, terms_in, unsigned
from games.algebra.tree import Expr, Letter, Number


class Monomial(NamedTuple):
    coefficient: Value
    symbols: tuple[Expr, ...] = ()

    @property
    def kind(self) -> Hashable:
        """The same for like terms."""
        return frozenset(map(identity, self.symbols))

    @property
    def powers(self) -> dict[Expr, int]:
        """A symbol that is not a whole power counts as its own base."""
        powers = {}
        for symbol in self.symbols:
            count = natural(exponent_of(symbol))
            powers[base_of(symbol) if count else symbol] = count or 1
        return powers

    @property
    def is_polynomial(self) -> bool:
        return all(isinstance(base, Letter) for base in self.powers)

    def written(self) -> Expr:
        if not self.coefficient:
            return ZERO
        size = product_of([number(size_of(self.coefficient)), *self.symbols])
        return negated(size, self.coefficient < 0)

    def times(self, other: "Monomial") -> "Monomial":
        return with_powers(self.coefficient * other.coefficient, self._shifted(other, 1))

    def divided(self, divisor: "Monomial") -> "Monomial":
        """By something that goes into it."""
        coefficient = Fraction(self.coefficient, divisor.coefficient)
        return with_powers(coefficient, self._shifted(divisor, -1))

    def _shifted(self, other: "Monomial", direction: int) -> dict[Expr, int]:
        powers = self.powers
        for base, count in other.powers.items():
            powers[base] = powers.get(base, 0) + direction * count
        return powers


UNIT = Monomial(1)


def with_powers(coefficient: Value, powers: dict[Expr, int]) -> Monomial:
    symbols = (raised(base, Number(count)) for base, count in powers.items() if count)
    return Monomial(coefficient, tuple(symbols))


def monomial(expr: Expr) -> Monomial | None:
    coefficient: Value = 1
    symbols = []
    factors = factors_in(unsigned(expr))
    for factor in factors:
        if isinstance(factor, Number):
            coefficient = factor.value
        elif is_symbol(factor):
            symbols.append(factor)
        else:
            return None
    if has_repeats(factors):
        return None
    return Monomial(-coefficient if is_negative(expr) else coefficient, tuple(symbols))


def monomials(expr: Expr) -> list[Monomial]:
    """The terms of a sum, or none unless all of them are monomials."""
    found = [monomial(term) for term in terms_in(expr)]
    return [] if None in found else [term for term in found if term]


def common_factor(terms: list[Monomial]) -> Monomial:
    first, *rest = (term.powers for term in terms)
    for powers in rest:
        first = {base: min(count, powers[base]) for base, count in first.items() if base in powers}
    whole = all(term.coefficient.denominator == 1 for term in terms)
    divisor = gcd(*(term.coefficient.numerator for term in terms)) if whole else 1
    return with_powers(divisor or 1, first)


def times(left: Expr, right: Expr) -> Expr:
    """Multiplied out where that is done in the head, as `2x·3x` is. The minus goes first."""
    negative = is_negative(left) != is_negative(right)
    left, right = unsigned(left), unsigned(right)
    if ONE in (left, right):
        return negated(left if right == ONE else right, negative)
    first, second = monomial(left), monomial(right)
    if first and second and (first.is_polynomial or second.is_polynomial):
        return negated(first.times(second).written(), negative)
    return negated(dotted(left, right), negative)
