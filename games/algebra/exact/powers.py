"""Powers whose exponents are not whole numbers, taken factor by factor."""

from collections.abc import Iterator
from fractions import Fraction

from games.algebra.exact import constants
from games.algebra.exact.factoring import factorise
from games.algebra.exact.polynomial import (
    ONE,
    Atom,
    Exponential,
    Polynomial,
    spelling,
    term,
)
from games.algebra.exact.ratio import Ratio, ratio_of
from games.algebra.exact.region import Region
from games.algebra.limits import Budget
from games.algebra.unreadable import Undecided


class SignNeeded(Exception):
    def __init__(self, atom: str | Polynomial) -> None:
        self.atom = atom


def positive_factors(
    base: Ratio, region: Region, budget: Budget
) -> tuple[int, dict[Atom, Fraction]]:
    """The sign of a base that is not zero, and its size as powers of atoms above zero."""
    sign, powers = factorise(base.top, budget)
    bottom_sign, below = factorise(base.bottom, budget)
    sign *= bottom_sign
    for atom, exponent in below.items():
        powers[atom] = powers.get(atom, Fraction(0)) - exponent
    rooted = base.top.atoms | base.bottom.atoms
    positive: dict[Atom, Fraction] = {}
    for atom, exponent in powers.items():
        if not exponent:
            continue
        if isinstance(atom, Polynomial) and atom in rooted:
            atom_sign = 1
        else:
            atom_sign = _sign_of(atom, region, budget)
        if isinstance(atom, Polynomial) and atom_sign < 0:
            atom, sign = -atom, -sign if exponent % 2 else sign
        positive[atom] = positive.get(atom, Fraction(0)) + exponent
    return sign, positive


def atom_power(atom: Atom, exponent: Ratio, budget: Budget) -> Ratio:
    """An atom above zero, or -1, to any power: one factor for each term of the exponent."""
    if isinstance(atom, Exponential):
        return atom_power(atom.base, exponent.times(Ratio(atom.top, atom.bottom), budget), budget)
    result = Ratio(ONE)
    for number, unit in exponent_terms(exponent, budget):
        if unit is None and atom == -1:
            if number.denominator > 1:
                raise Undecided
            factor = ratio_of(-1 if number % 2 else 1)
        else:
            raised = atom if unit is None else Exponential(atom, *unit)
            factor = Ratio(term(1, {raised: abs(number)}, budget))
        result = result.times(factor if number >= 0 else factor.inverted(), budget)
    return result


def exponent_terms(exponent: Ratio, budget: Budget) -> Iterator[tuple[Fraction, Ratio | None]]:
    """Each term as a number times the rest, which is None for the term that is only a number."""
    if (number := exponent.as_fraction()) is not None:
        yield number, None
        return
    top, bottom = exponent.rationalised(budget)
    content = bottom.content
    if bottom.terms[min(bottom.terms, key=spelling)] < 0:
        content = -content
    bottom = bottom.divided(content, {})
    for monomial, coefficient in top.terms.items():
        budget.spend(20)
        unit = Ratio(Polynomial([(monomial, 1)])).times(Ratio(ONE, bottom), budget)
        yield Fraction(coefficient, content), None if unit.top == unit.bottom else unit


def _sign_of(atom: Atom, region: Region, budget: Budget) -> int:
    if isinstance(atom, Polynomial) and constants.is_constant(atom):
        return constants.sign_of(atom, budget)
    if sign := region.sign_of(atom):
        return sign
    if isinstance(atom, str) or (isinstance(atom, Polynomial) and _is_real(atom)):
        raise SignNeeded(atom)
    raise Undecided


def _is_real(polynomial: Polynomial) -> bool:
    return not any(isinstance(atom, Exponential) and atom.base == -1 for atom in polynomial.atoms)
