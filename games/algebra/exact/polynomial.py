"""Polynomials with whole coefficients, whose exponents may be fractions but are never negative.

An *atom* is what gets an exponent. With one that is a number or a polynomial the exponent stays
below 1, since whole powers are multiplied out: that is how `√2·√2` becomes 2.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import gcd
from typing import TypeAlias

from games.algebra.limits import (
    MAX_EXPONENT_DIGITS,
    MAX_TERMS,
    Budget,
    check_bits,
    check_exponent,
    too_large,
)

Exponent: TypeAlias = int | Fraction
Atom: TypeAlias = "str | int | Polynomial | Exponential"
Monomial: TypeAlias = frozenset[tuple[Atom, Exponent]]

NO_ATOMS: Monomial = frozenset()


class Polynomial:
    __slots__ = ("_hash", "_size", "terms")

    def __init__(self, terms: Iterable[tuple[Monomial, int]] = ()) -> None:
        collected: dict[Monomial, int] = {}
        for monomial, coefficient in terms:
            collected[monomial] = collected.get(monomial, 0) + coefficient
        self.terms = {monomial: number for monomial, number in collected.items() if number}
        self._hash: int | None = None
        self._size: int | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Polynomial) and self.terms == other.terms

    def __hash__(self) -> int:
        if self._hash is None:
            self._hash = hash(frozenset(self.terms.items()))
        return self._hash

    def __repr__(self) -> str:
        """The same for equal polynomials, so that atoms can be put in order."""
        terms = (f"{number}{spelling(monomial)}" for monomial, number in self.terms.items())
        return f"({'+'.join(sorted(terms))})"

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __add__(self, other: "Polynomial") -> "Polynomial":
        return Polynomial([*self.terms.items(), *other.terms.items()])

    def __neg__(self) -> "Polynomial":
        return Polynomial((monomial, -number) for monomial, number in self.terms.items())

    @property
    def atoms(self) -> set[Atom]:
        return {atom for monomial in self.terms for atom, _ in monomial}

    @property
    def size(self) -> int:
        """The effort of going through its atoms, and the atoms within them."""
        if self._size is None:
            self._size = sum(
                size_of(atom) + (0 if type(exponent) is int else 16)
                for monomial in self.terms
                for atom, exponent in monomial
            )
        return self._size

    @property
    def bits(self) -> int:
        return max(map(int.bit_length, self.terms.values()), default=0)

    @property
    def content(self) -> int:
        return gcd(*self.terms.values())

    def common_atoms(self) -> dict[Atom, Exponent]:
        """The atoms that every term has, each with its lowest exponent."""
        first, *rest = map(dict, self.terms)
        for powers in rest:
            first = {atom: min(first[atom], powers[atom]) for atom in first if atom in powers}
        return first

    def divided(self, number: int, atoms: Mapping[Atom, Exponent]) -> "Polynomial":
        """Divided by a term that goes into every term."""
        return Polynomial(
            (
                monomial_of({atom: power - atoms.get(atom, 0) for atom, power in monomial}),
                coefficient // number,
            )
            for monomial, coefficient in self.terms.items()
        )


@dataclass(frozen=True, slots=True)
class Exponential:
    """An atom raised to `top/bottom`, which is not a rational number. The base may be -1."""

    base: "str | int | Polynomial"
    top: Polynomial
    bottom: Polynomial


def size_of(atom: Atom) -> int:
    if isinstance(atom, Exponential):
        return 8 + size_of(atom.base) + atom.top.size + atom.bottom.size
    return 8 + atom.size if isinstance(atom, Polynomial) else 1


def has_letters(atom: Atom) -> bool:
    match atom:
        case Polynomial():
            return any(map(has_letters, atom.atoms))
        case Exponential(base, top, bottom):
            return any(map(has_letters, (base, top, bottom)))
        case _:
            return isinstance(atom, str)


def spelling(monomial: Monomial) -> str:
    return "".join(sorted(f"*{atom}^{power}" for atom, power in monomial))


def monomial_of(powers: Mapping[Atom, Exponent]) -> Monomial:
    # Whole exponents are kept as `int`, which is many times faster than `Fraction`.
    return frozenset(
        (atom, power.numerator if power.denominator == 1 else power)
        for atom, power in powers.items()
        if power
    )


def constant(number: int) -> Polynomial:
    return Polynomial([(NO_ATOMS, number)])


ONE = constant(1)


def term(coefficient: int, powers: Mapping[Atom, Exponent], budget: Budget) -> Polynomial:
    budget.spend(5 + sum(3 + size_of(atom) // 8 for atom in powers))
    kept = dict(powers)
    carried = []
    for atom, exponent in powers.items():
        if max(exponent.as_integer_ratio()) >= 10**MAX_EXPONENT_DIGITS:
            raise too_large()
        if isinstance(atom, int | Polynomial) and exponent >= 1:
            whole, kept[atom] = divmod(exponent, 1)
            carried.append(power(constant(atom) if isinstance(atom, int) else atom, whole, budget))
    result = Polynomial([(monomial_of(kept), coefficient)])
    for factor in carried:
        result = multiply(result, factor, budget)
    return result


def multiply(left: Polynomial, right: Polynomial, budget: Budget) -> Polynomial:
    if left == ONE or right == ONE:
        return right if left == ONE else left
    check_bits(left.bits + right.bits - 1)
    number_cost = left.bits * right.bits // 1_000_000
    budget.spend(
        left.size // 8 * len(right.terms)
        + right.size // 8 * len(left.terms)
        + (1 + number_cost) * len(left.terms) * len(right.terms)
        + 5
    )
    terms: list[tuple[Monomial, int]] = []
    for first, first_number in left.terms.items():
        for second, second_number in right.terms.items():
            powers, overflows = dict(first), False
            for atom, exponent in second:
                if atom in powers:
                    exponent += powers[atom]
                    overflows |= not isinstance(atom, str) or type(exponent) is not int
                powers[atom] = exponent
            if overflows:
                terms += term(first_number * second_number, powers, budget).terms.items()
            else:
                terms.append((frozenset(powers.items()), first_number * second_number))
    product = Polynomial(terms)
    if len(product.terms) > MAX_TERMS:
        raise too_large()
    return product


def power(base: Polynomial, exponent: int, budget: Budget) -> Polynomial:
    if exponent <= 1:
        return base if exponent else ONE
    check_bits((base.bits - 1) * exponent)
    check_exponent(exponent * max((e for monomial in base.terms for _, e in monomial), default=0))
    half = power(base, exponent // 2, budget)
    square = multiply(half, half, budget)
    return multiply(square, base, budget) if exponent % 2 else square
