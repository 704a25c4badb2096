"""Whether anything is left to do: like terms, brackets, cancelling or arithmetic."""

from collections import Counter
from fractions import Fraction
from math import gcd, isqrt, prod
from typing import NamedTuple

from games.algebra.comparing.terms import Term, outline, terms_of
from games.algebra.exact.evaluation import cases, value_at
from games.algebra.exact.factoring import factorise
from games.algebra.exact.integers import factors_of
from games.algebra.exact.polynomial import Atom, Polynomial
from games.algebra.exact.ratio import Ratio
from games.algebra.exact.region import Region
from games.algebra.limits import Budget
from games.algebra.tree import (
    Expr,
    Letter,
    Mixed,
    Number,
    Percent,
    Power,
    Product,
    Root,
    Sum,
    letters_in,
    rational,
    without_brackets,
)
from games.algebra.unreadable import Undecided, Unreadable


class _Factor(NamedTuple):
    """`exponent` is None when it has a letter."""

    base: Expr
    exponent: Fraction | None

    @property
    def is_bracket(self) -> bool:
        return isinstance(self.base, Sum) and self.exponent is not None and not self.is_root

    @property
    def is_root(self) -> bool:
        return self.exponent is not None and self.exponent.denominator > 1


def is_simplified(expr: Expr) -> bool:
    try:
        return _Inspection().is_simplified(expr)
    except Unreadable:
        return False


class _Inspection:
    def __init__(self) -> None:
        self.budget = Budget()

    def is_simplified(self, expr: Expr) -> bool:
        if isinstance(bare := without_brackets(expr), Number) and bare.value == 0:
            return True
        terms = terms_of(expr)
        if not all(self.term_is_simplified(term, alone=len(terms) == 1) for term in terms):
            return False
        over_letters = [term for term in terms if letters_in(*term.below)]
        for term in over_letters:
            # Beside other terms, only a remainder such as `x+2/(x+1)` is left undivided.
            is_remainder = len(over_letters) == 1 and not letters_in(*term.above)
            if len(terms) > 1 and self.has_bracket(term.below) and not is_remainder:
                return False
        return len({self.kind_of(term) for term in terms}) == len(terms)

    def term_is_simplified(self, term: Term, alone: bool) -> bool:
        if term.minuses > 1 or term.minus_below or term.bars > 1 or not _numbers_are_done(term):
            return False
        written = [factor for factor in term.above + term.below if not _is_number(factor)]
        if not all(map(self.factor_is_simplified, written)):
            return False
        above, below = self.factors(term.above), self.factors(term.below)
        if any(factor.exponent and factor.exponent < 0 for factor in below):
            return False
        if _repeat_a_base(above + below):
            return False
        if any(factor.is_bracket and (factor.exponent or 0) > 0 for factor in above):
            # A bracket stays only as a whole numerator, or in a fraction of two polynomials.
            whole_numerator = term.bars and len(term.above) == 1 and above[0].exponent == 1
            if not alone or not (whole_numerator or self.has_bracket(term.below)):
                return False
        return self.is_reduced(term)

    def factor_is_simplified(self, written: Expr) -> bool:
        if isinstance(written, Letter | Sum):
            return isinstance(written, Letter) or self.is_simplified(written)
        if isinstance(written, Percent):
            return False
        if isinstance(written, Power) and not self.is_simplified(written.exponent):
            return False
        base, exponent = factor = self.factor(written)
        if exponent in (0, 1) or not self.is_simplified(base):
            return False
        if exponent is None:
            return base != Number(1) and not isinstance(base, Power)
        if isinstance(base, Letter) or (factor.is_bracket and letters_in(base)):
            return True
        if abs(exponent) > 1:
            return isinstance(base, Sum) and bool(letters_in(base))
        return factor.is_root and self.stays_under_root(base, exponent)

    def stays_under_root(self, body: Expr, exponent: Fraction) -> bool:
        if isinstance(body, Sum):
            counts = self.prime_powers([body]).values()
            return max(counts) * abs(exponent) < 1 and not _is_square(self.value(body))
        [term] = terms_of(body)
        for factor in term.above + term.below:
            if isinstance(factor, Number) and factor.value.denominator == 1:
                times = factors_of(int(factor.value)).values()
                if max(times, default=0) * abs(exponent) >= 1 or body in (Number(0), Number(1)):
                    return False
                if gcd(exponent.denominator, *times) > 1 and factor == body:
                    return False
            elif self.factor(factor).exponent != 1 or _is_number(factor):
                return False
        return bool(letters_in(body)) or not (term.below or term.minuses)

    def is_reduced(self, term: Term) -> bool:
        above, below = list(term.above), list(term.below)
        for written in term.above:
            base, exponent = self.factor(written)
            if exponent is not None and exponent < 0:
                above.remove(written)
                below.append(Power(base, rational(-exponent)))
        if not below:
            return True
        brackets = [factor.base for factor in self.factors(above + below) if factor.is_bracket]
        inner_terms = [inner for bracket in brackets for inner in terms_of(bracket)]
        if any(inner.bars or not _has_whole_numbers(inner) for inner in inner_terms):
            return False
        if brackets and any(not letters_in(factor.base) for factor in self.factors(below)):
            return False
        # The 2 of `4/√2` cancels, but not that of `√2/2`.
        top = self.prime_powers(above)
        whole = {atom for atom in top if not isinstance(atom, int) or top[atom] >= 1}
        whole |= {-atom for atom in whole if isinstance(atom, Polynomial)}
        return whole.isdisjoint(self.prime_powers(below))

    def prime_powers(self, factors: list[Expr]) -> dict[Atom, Fraction]:
        kept = [factor for factor in factors if self.factor(factor).exponent is not None]
        return factorise(self.value(Product((Number(1), Number(1), *kept))).top, self.budget)[1]

    def value(self, expr: Expr) -> Ratio:
        positive = Region(frozenset(letters_in(expr)))
        if not (values := next(cases([expr], positive, self.budget)).values):
            raise Undecided
        return values[0]

    def kind_of(self, term: Term) -> frozenset[tuple[object, object]]:
        """The same for like terms."""
        powers: dict[object, Fraction] = {}
        for side, factors in ((1, term.above), (-1, term.below)):
            for written in factors:
                if _is_number(written):
                    continue
                base, exponent = self.factor(written)
                key = outline(written if exponent is None else base)
                powers[key] = powers.get(key, Fraction(0)) + side * (exponent or 1)
                if isinstance(base, Number) and exponent:
                    powers[key] %= 1
        return frozenset(powers.items())

    def has_bracket(self, factors: list[Expr]) -> bool:
        return any(factor.is_bracket for factor in self.factors(factors))

    def factors(self, written: list[Expr]) -> list[_Factor]:
        return [self.factor(factor) for factor in written if not _is_number(factor)]

    def factor(self, written: Expr) -> _Factor:
        match written:
            case Root(body):
                return _Factor(without_brackets(body), Fraction(1, 2))
            case Power(base, exponent) if letters_in(exponent):
                return _Factor(without_brackets(base), None)
            case Power(base, exponent):
                number = value_at(exponent, {}, self.budget).as_fraction()
                return _Factor(without_brackets(base), number)
            case _:
                return _Factor(written, Fraction(1))


def _is_number(factor: Expr) -> bool:
    return isinstance(factor.body if isinstance(factor, Percent) else factor, Number | Mixed)


def _is_square(value: Ratio) -> bool:
    """For `a+b√c`, which is the square of a sum of roots when `a²-b²c` is a square."""
    terms = dict(value.top.terms)
    whole = terms.pop(frozenset(), 0)
    if len(terms) != 1:
        return False
    [(roots, coefficient)] = terms.items()
    primes = [atom for atom, exponent in roots if isinstance(atom, int) and exponent * 2 == 1]
    norm = whole**2 - coefficient**2 * prod(primes)
    return len(primes) == len(roots) and norm > 0 and isqrt(norm) ** 2 == norm


def _has_whole_numbers(term: Term) -> bool:
    numbers = filter(_is_number, term.above + term.below)
    return all(isinstance(number, Number) and not number.decimals for number in numbers)


def _numbers_are_done(term: Term) -> bool:
    above, below = ([*filter(_is_number, side)] for side in (term.above, term.below))
    if len(above) + term.has_unit_fraction > 1 or len(below) > 1:
        return False
    if term.bars and not _has_whole_numbers(term):
        return False
    values = [number.value for number in above + below if isinstance(number, Number)]
    if 0 in values or Number(1) in below or (len(values) == 2 and gcd(*map(int, values)) > 1):
        return False
    match above:
        case [Number(1)]:
            return len(term.above) == 1
        case [Mixed(whole, numerator, denominator)]:
            return whole > 0 and gcd(numerator, denominator) == 1
        case _:
            return True


def _repeat_a_base(factors: list[_Factor]) -> bool:
    """`x·x` and `√2·√3` do, but `x√x` is as simple as it gets."""
    bases = Counter(
        ("number", factor.exponent)
        if factor.is_root and isinstance(factor.base, Number)
        else (outline(factor.base), factor.exponent == Fraction(1, 2))
        for factor in factors
    )
    return any(count > 1 for count in bases.values())
