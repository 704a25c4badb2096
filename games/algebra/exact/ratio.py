"""One polynomial over another. Only single terms are cancelled, since comparing needs no more."""

from fractions import Fraction
from math import gcd
from typing import NamedTuple

from games.algebra.exact import polynomial
from games.algebra.exact.polynomial import ONE, Atom, Exponent, Polynomial, constant, multiply, term
from games.algebra.limits import Budget


class Ratio(NamedTuple):
    top: Polynomial
    bottom: Polynomial = ONE

    def negated(self) -> "Ratio":
        return Ratio(-self.top, self.bottom)

    def inverted(self) -> "Ratio":
        return Ratio(self.bottom, self.top)

    def plus(self, other: "Ratio", budget: Budget) -> "Ratio":
        budget.spend(2 + (self.top.size + other.top.size) // 16)
        if self.bottom == other.bottom:
            return _tidied(self.top + other.top, self.bottom, budget)
        top = multiply(self.top, other.bottom, budget) + multiply(other.top, self.bottom, budget)
        return _tidied(top, multiply(self.bottom, other.bottom, budget), budget)

    def times(self, other: "Ratio", budget: Budget) -> "Ratio":
        top = multiply(self.top, other.top, budget)
        return _tidied(top, multiply(self.bottom, other.bottom, budget), budget)

    def power(self, exponent: int, budget: Budget) -> "Ratio":
        top, bottom = self if exponent >= 0 else self.inverted()
        return Ratio(
            polynomial.power(top, abs(exponent), budget),
            polynomial.power(bottom, abs(exponent), budget),
        )

    def rationalised(self, budget: Budget) -> "Ratio":
        """A bottom of one term loses its minus and its roots of numbers."""
        if len(self.bottom.terms) > 1:
            return self
        [(atoms, coefficient)] = self.bottom.terms.items()
        missing: dict[Atom, Exponent] = {a: 1 - e for a, e in atoms if isinstance(a, int)}
        factor = term(1 if coefficient > 0 else -1, missing, budget)
        return self.times(Ratio(factor, factor), budget)

    def as_fraction(self) -> Fraction | None:
        """The value, when the top is plainly a rational multiple of the bottom."""
        if not self.top:
            return Fraction(0)
        if self.top.terms.keys() != self.bottom.terms.keys():
            return None
        quotients = {Fraction(n, self.bottom.terms[atoms]) for atoms, n in self.top.terms.items()}
        return quotients.pop() if len(quotients) == 1 else None


def ratio_of(number: int | Fraction) -> Ratio:
    return Ratio(constant(number.numerator), constant(number.denominator))


def _tidied(top: Polynomial, bottom: Polynomial, budget: Budget) -> Ratio:
    if not top or bottom == ONE:
        return Ratio(top)
    budget.spend((len(top.terms) + len(bottom.terms)) * (2 + top.bits * bottom.bits // 500_000))
    budget.spend((top.size + bottom.size) // 8)
    number = gcd(top.content, bottom.content)
    if shared := bottom.common_atoms():
        above = top.common_atoms()
        shared = {atom: min(above[atom], shared[atom]) for atom in shared if atom in above}
    if number == 1 and not shared:
        return Ratio(top, bottom)
    return Ratio(top.divided(number, shared), bottom.divided(number, shared))
