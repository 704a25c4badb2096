"""What SymPy is asked: the factors of a polynomial, and where one changes sign.

SymPy can't be interrupted, so it only gets small polynomials. It is imported on first use.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import lcm, prod

from games.algebra.exact.constants import is_constant
from games.algebra.exact.integers import factors_of
from games.algebra.exact.polynomial import ONE, Atom, Polynomial, monomial_of
from games.algebra.limits import Budget

_MAX_DEGREE = 16
_MAX_DEGREE_OF_A_POWER = 48
_MAX_DENSE_TERMS = 400
_MAX_BITS = 128


def factorise(polynomial: Polynomial, budget: Budget) -> tuple[int, dict[Atom, Fraction]]:
    """The sign and the powers whose product it is. Factors may be left unsplit."""
    content, common = polynomial.content, polynomial.common_atoms()
    budget.spend(10 + polynomial.size // 4)
    budget.spend(content.bit_length() // 4 + content.bit_length() ** 2 // 20_000)
    powers: Counter[Atom] = Counter()
    powers.update(factors_of(content).elements())
    rest = polynomial.divided(content, common)
    sign = 1
    if len(rest.terms) == 1:
        sign = 1 if rest == ONE else -1
    elif is_constant(rest) or not (work := _work_to_split(rest)):
        powers[rest] += 1
    else:
        budget.spend_once(rest, work)
        sign, factors = _split(rest)
        powers.update(dict(factors))
    atoms = [*powers, *sorted(common, key=str)]
    return sign, {atom: Fraction(powers[atom] + common.get(atom, 0)) for atom in atoms}


def real_roots(
    coefficients: Sequence[int], budget: Budget
) -> list[tuple[Fraction, Fraction]] | None:
    """Narrow bounds that part the roots, given the highest power first. None if too large."""
    degree, bits = len(coefficients) - 1, max(map(int.bit_length, coefficients))
    if degree == 1:
        root = Fraction(-coefficients[1], coefficients[0])
        return [(root, root)]
    if degree > _MAX_DEGREE or bits > _MAX_BITS:
        return None
    budget.spend_once(tuple(coefficients), 30 * degree * (degree + bits))
    return _isolate(tuple(coefficients))


@lru_cache(maxsize=256)
def _isolate(coefficients: tuple[int, ...]) -> list[tuple[Fraction, Fraction]]:
    from sympy import Poly, Rational, Symbol

    bounds = Poly(coefficients, Symbol("x")).intervals(eps=Rational(1, 2**40), fast=True)
    return [(Fraction(low.p, low.q), Fraction(high.p, high.q)) for (low, high), _ in bounds]


def _scales(polynomial: Polynomial) -> dict[Atom, int]:
    """For each atom, what makes its exponents whole."""
    scales = dict.fromkeys(sorted(polynomial.atoms, key=str), 1)
    for monomial in polynomial.terms:
        for atom, exponent in monomial:
            scales[atom] = lcm(scales[atom], exponent.denominator)
    return scales


def _exponent_rows(polynomial: Polynomial) -> dict[tuple[int, ...], int]:
    scales = _scales(polynomial)
    return {
        tuple(int(dict(monomial).get(atom, 0) * scale) for atom, scale in scales.items()): number
        for monomial, number in polynomial.terms.items()
    }


def _work_to_split(polynomial: Polynomial) -> int | None:
    if len(polynomial.terms) > _MAX_DENSE_TERMS or polynomial.bits > _MAX_BITS:
        return None
    rows = _exponent_rows(polynomial)
    degree = max(sum(row) for row in rows)
    dense_terms: int = prod(max(column) + 1 for column in zip(*rows, strict=True))
    if degree == 1 or degree > _MAX_DEGREE_OF_A_POWER or dense_terms > _MAX_DENSE_TERMS:
        return None
    return (dense_terms + min(degree, _MAX_DEGREE) ** 2) * (150 + 3 * polynomial.bits)


@lru_cache(maxsize=256)
def _split(polynomial: Polynomial) -> tuple[int, list[tuple[Polynomial, int]]]:
    from sympy import ZZ, ring

    scales = _scales(polynomial)
    polynomials, *_ = ring([f"t{index}" for index in range(len(scales))], ZZ)
    sign, repeated = polynomials.from_dict(_exponent_rows(polynomial)).sqf_list()
    factors = []
    for part, count in repeated:
        small = max(map(sum, part)) <= _MAX_DEGREE
        part_sign, pieces = part.factor_list() if small else (1, [(part, 1)])
        sign *= part_sign**count
        factors += [(piece, times * count) for piece, times in pieces]

    def restored(row: tuple[int, ...]) -> dict[Atom, Fraction]:
        return {atom: Fraction(n, scales[atom]) for atom, n in zip(scales, row, strict=True)}

    return int(sign), [
        (Polynomial((monomial_of(restored(row)), int(n)) for row, n in factor.items()), count)
        for factor, count in factors
    ]
