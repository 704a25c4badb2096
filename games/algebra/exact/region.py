"""Values of the letters for which everything under a root keeps its sign."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations, pairwise
from math import floor, lcm

from games.algebra.exact.factoring import real_roots
from games.algebra.exact.polynomial import Atom, Exponential, Polynomial
from games.algebra.exact.ratio import Ratio
from games.algebra.limits import Budget, check_bits

Point = Mapping[str, Fraction]

_HIGHEST_DEGREE = 64


@dataclass(frozen=True)
class Region:
    """A letter that is negative here is replaced by minus a positive letter of the same name."""

    positive: frozenset[str] = frozenset()
    negative: frozenset[str] = frozenset()
    conditions: tuple[Polynomial, ...] = ()
    """Each of these is above zero."""
    even: frozenset[Ratio] = frozenset()
    odd: frozenset[Ratio] = frozenset()
    """Exponents of negative numbers."""

    def sign_of(self, atom: Atom) -> int | None:
        if isinstance(atom, str):
            return 1 if atom in self.positive or atom in self.negative else None
        if isinstance(atom, Exponential):
            return None if atom.base == -1 else 1
        if isinstance(atom, int) or atom in self.conditions:
            return 1
        if -atom in self.conditions:
            return -1
        signs = {number > 0 for number in atom.terms.values()}
        if len(signs) == 1 and self.has_positive_terms(atom):
            return 1 if True in signs else -1
        return None

    def has_positive_terms(self, polynomial: Polynomial) -> bool:
        """Leaving aside their coefficients."""
        return all(
            isinstance(atom, Polynomial) or self.sign_of(atom) or _is_square(atom, exponent)
            for monomial in polynomial.terms
            for atom, exponent in monomial
        )

    def split(self, atom: str | Polynomial, budget: Budget) -> list["Region"]:
        """The parts where the atom is above and below zero, without those known to be empty."""
        if isinstance(atom, str):
            # The conditions are spelt with the old letter, so they are found again.
            return [
                Region(self.positive | {atom}, self.negative),
                Region(self.positive, self.negative | {atom}),
            ]
        sides = [side for side in (atom, -atom) if not self._contradicts(side, budget)]
        parts = [replace(self, conditions=(*self.conditions, side)) for side in sides]
        letter, *others = atom.atoms
        if others or not isinstance(letter, str):
            return parts
        return [part for part in parts if part.values_for(letter, {}, budget) != []]

    def split_by_parity(self, exponent: Ratio) -> list["Region"]:
        return [
            replace(self, even=self.even | {exponent}),
            replace(self, odd=self.odd | {exponent}),
        ]

    def _contradicts(self, condition: Polynomial, budget: Budget) -> bool:
        """Whether adding one or two of the conditions to it leaves nothing above zero."""
        for known in (*combinations(self.conditions, 1), *combinations(self.conditions, 2)):
            total = sum(known, condition)
            budget.spend(5 + len(total.terms))
            if all(n < 0 for n in total.terms.values()) and self.has_positive_terms(total):
                return True
        return False

    def values_for(self, letter: str, others: Point, budget: Budget) -> list[Fraction] | None:
        """Values from each stretch where the conditions on this letter hold, given the others.

        Conditions that need more than that are left out. None if the stretches can't be told.
        """
        scale = lcm(*(e.denominator for c in self.conditions for e in _exponents(c, letter)))
        if scale > _HIGHEST_DEGREE:
            return None
        curves = self._curves(letter, scale, others, budget)
        if self.sign_of(letter):
            curves.append((1, 0))
        roots: set[tuple[Fraction, Fraction]] = set()
        for curve in {curve if curve[0] > 0 else tuple(-n for n in curve) for curve in curves}:
            if (found := real_roots(curve, budget)) is None:
                return None
            roots.update(found)
        bounds = sorted(roots)
        if any(first[1] >= second[0] for first, second in pairwise(bounds)):
            return None
        budget.spend(10 * (1 + len(bounds)) * (1 + sum(map(len, curves))))
        return [
            value**scale
            for value in _between(bounds)
            if all(_height(curve, value) > 0 for curve in curves)
        ]

    def edges_for(self, letter: str, others: Point, budget: Budget) -> list[Fraction]:
        """Where the letter, or a condition of the first degree in it, is zero."""
        lines = [curve for curve in self._curves(letter, 1, others, budget) if len(curve) == 2]
        edges = [Fraction(-height, slope) for slope, height in lines]
        return [*edges, Fraction(0)] if self.sign_of(letter) else edges

    def _curves(
        self, letter: str, scale: int, others: Point, budget: Budget
    ) -> list[tuple[int, ...]]:
        budget.spend(10 * sum(len(condition.terms) for condition in self.conditions))
        return [curve for c in self.conditions if (curve := _curve(c, letter, scale, others))]

    def unmirrored(self, point: Point) -> Point:
        return {name: -value if name in self.negative else value for name, value in point.items()}


def _is_square(atom: Atom, exponent: int | Fraction) -> bool:
    return isinstance(atom, str) and exponent % 2 == 0


def _exponents(condition: Polynomial, letter: str) -> list[int | Fraction]:
    return [dict(monomial).get(letter, 0) for monomial in condition.terms]


def _curve(condition: Polynomial, letter: str, scale: int, others: Point) -> tuple[int, ...]:
    """Coefficients in the letter's `scale`th root, highest first. Empty if there are none such."""
    degree = int(max(_exponents(condition, letter)) * scale)
    if not 0 < degree <= _HIGHEST_DEGREE or any(
        e * scale % 1 for e in _exponents(condition, letter)
    ):
        return ()
    coefficients = [Fraction(0)] * (degree + 1)
    for monomial, number in condition.terms.items():
        powers, value = dict(monomial), Fraction(number)
        place = degree - int(powers.pop(letter, 0) * scale)
        for atom, exponent in powers.items():
            if not (isinstance(atom, str) and atom in others and isinstance(exponent, int)):
                return ()
            check_bits(max(map(int.bit_length, others[atom].as_integer_ratio())) * exponent)
            value *= others[atom] ** exponent
        coefficients[place] += value
    common = lcm(*(number.denominator for number in coefficients))
    return tuple(int(number * common) for number in coefficients) if coefficients[0] else ()


def _height(curve: tuple[int, ...], value: Fraction) -> Fraction:
    height = Fraction(0)
    for coefficient in curve:
        height = height * value + coefficient
    return height


def _between(roots: list[tuple[Fraction, Fraction]]) -> Iterator[Fraction]:
    """A round value and an unround one from before, between and after the roots."""
    first = floor(roots[0][0]) if roots else 0
    last = floor(roots[-1][1]) if roots else 0
    edges = [Fraction(first - 3), *(end for root in roots for end in root), Fraction(last + 3)]
    for low, high in reversed(list(zip(edges[::2], edges[1::2], strict=True))):
        parts = 1
        while (roundest := Fraction(floor(low * parts) + 1, parts)) >= high:
            parts *= 2
        yield roundest
        yield roundest + Fraction(7, 11 * parts * (floor(1 / (high - roundest)) + 1))
