"""The exact sign of a sum of roots of numbers.

Such a sum is an algebraic integer. Unless it is zero, the product of its conjugates is at least 1
in size, which gives a least distance from zero. Bounds narrower than that settle the sign.
A power such as 2^√2 has no such distance, so it can be told from zero but never shown to be zero.
"""

from collections import defaultdict
from math import ceil, lcm, prod

from games.algebra.exact.integers import is_known_prime
from games.algebra.exact.interval import Interval, exactly
from games.algebra.exact.polynomial import Atom, Exponent, Exponential, Monomial, Polynomial
from games.algebra.limits import Budget
from games.algebra.unreadable import Undecided

_FIRST_BITS = 64
_HIGHEST_DIRECT_ROOT = 100
_MOST_BITS_FOR_LOGARITHMS = 512


def is_constant(atom: Atom) -> bool:
    """Whether it is built from whole numbers and their roots alone."""
    if isinstance(atom, Polynomial):
        return all(map(is_constant, atom.atoms))
    return isinstance(atom, int)


def is_zero(polynomial: Polynomial, budget: Budget) -> bool:
    """Whether the numbers in front of every product of other atoms add up to zero."""
    if all(map(_is_independent, polynomial.atoms)):
        return not polynomial
    coefficients: defaultdict[Monomial, list[tuple[Monomial, int]]] = defaultdict(list)
    for monomial, number in polynomial.terms.items():
        roots = frozenset(power for power in monomial if is_constant(power[0]))
        coefficients[monomial - roots].append((roots, number))
    return all(sign_of(Polynomial(terms), budget) == 0 for terms in coefficients.values())


def sign_of(number: Polynomial, budget: Budget) -> int:
    signs = {1 if coefficient > 0 else -1 for coefficient in number.terms.values()}
    if len(signs) < 2:
        return sum(signs)
    bits = _FIRST_BITS
    while True:
        low, high, _ = bounds_of(number, bits, budget)
        if low > 0 or high < 0:
            return 1 if low > 0 else -1
        certain_bits = bits - (high - low).bit_length()
        if is_constant(number) and certain_bits > (_degree(number) - 1) * _conjugate_bits(number):
            return 0
        bits *= 2


def bounds_of(number: Polynomial, bits: int, budget: Budget) -> Interval:
    known: dict[tuple[Atom, Exponent], Interval] = {}

    def power(atom: Atom, exponent: Exponent) -> Interval:
        if isinstance(atom, int | Polynomial) and exponent.denominator <= _HIGHEST_DIRECT_ROOT:
            base = of_base(atom)
            budget.spend(10 + 2 * _cost(bits * exponent.denominator + base.high.bit_length()))
            return base.root(exponent.denominator).power(exponent.numerator)
        top, bottom = exactly(exponent.numerator, bits), exactly(exponent.denominator, bits)
        if isinstance(atom, Exponential):
            top, bottom = top.times(total(atom.top)), bottom.times(total(atom.bottom))
            atom = atom.base
        if bits > _MOST_BITS_FOR_LOGARITHMS:
            raise Undecided
        budget.spend(bits * bits // 50)
        if not (quotient := top.over(bottom)) or not (result := of_base(atom).raised(quotient)):
            raise Undecided
        return result

    def of_base(atom: str | int | Polynomial) -> Interval:
        assert not isinstance(atom, str)
        return exactly(atom, bits) if isinstance(atom, int) else total(atom)

    def total(polynomial: Polynomial) -> Interval:
        result = exactly(0, bits)
        for monomial, coefficient in polynomial.terms.items():
            budget.spend((1 + len(monomial)) * (1 + _cost(bits + coefficient.bit_length())))
            product = exactly(coefficient, bits)
            for factor in monomial:
                if factor not in known:
                    known[factor] = power(*factor)
                product = product.times(known[factor])
            result = result.plus(product)
        return result

    return total(number)


def _cost(bits: int) -> int:
    return bits * bits // 1_000_000


def _is_independent(atom: Atom) -> bool:
    # Distinct products of roots of primes are linearly independent (Besicovitch).
    return isinstance(atom, str) or (isinstance(atom, int) and is_known_prime(atom))


def _degree(number: Polynomial) -> int:
    """At least the number of its conjugates."""
    indices: dict[Atom, int] = {}
    waiting = [number]
    while waiting:
        for monomial in waiting.pop().terms:
            for atom, exponent in monomial:
                if isinstance(atom, Polynomial) and atom not in indices:
                    waiting.append(atom)
                indices[atom] = lcm(indices.get(atom, 1), exponent.denominator)
    return prod(indices.values())


def _conjugate_bits(number: Polynomial) -> int:
    """No conjugate is as large as 2 to this power."""
    sizes: dict[Atom, int] = {
        atom: atom.bit_length() if isinstance(atom, int) else _conjugate_bits(atom)
        for atom in number.atoms
        if isinstance(atom, int | Polynomial)
    }
    return sum(
        abs(coefficient) << sum(ceil(sizes[atom] * exponent) for atom, exponent in monomial)
        for monomial, coefficient in number.terms.items()
    ).bit_length()
