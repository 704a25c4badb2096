"""A sum as a common factor times brackets that can't be split further."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from games.algebra.exact.evaluation import value_at
from games.algebra.exact.factoring import factorise
from games.algebra.exact.polynomial import Polynomial
from games.algebra.explaining.plain.factors import identity, product_of, raised
from games.algebra.explaining.plain.monomial import (
    UNIT,
    Monomial,
    common_factor,
    monomials,
    with_powers,
)
from games.algebra.explaining.plain.terms import negated, sum_of, unsigned
from games.algebra.limits import Budget
from games.algebra.tree import Expr, Letter, Number, Root


class Factorised(NamedTuple):
    common: Monomial
    brackets: Counter[Expr]

    @property
    def identities(self) -> set[Hashable]:
        return set(map(identity, self.brackets))

    def written(self) -> Expr:
        size = unsigned(self.common.written())
        powers = (raised(bracket, Number(count)) for bracket, count in self.brackets.items())
        return negated(product_of([size, *powers]), self.common.coefficient < 0)


def by_degree(term: Monomial) -> tuple[int, bool, bool, list[tuple[str, int]]]:
    """Sorts terms as in `x²+2xy+y²+x+1+√2`."""
    letters = sorted((b.name, -count) for b, count in term.powers.items() if isinstance(b, Letter))
    has_root = any(isinstance(symbol, Root) for symbol in term.symbols)
    return sum(count for _name, count in letters), has_root, not term.symbols, letters


def taken_out(factor: Monomial, terms: list[Monomial]) -> Factorised:
    return Factorised(factor, Counter([sum_of(term.divided(factor).written() for term in terms)]))


def factorised(bracket: Expr, budget: Budget) -> Factorised:
    """Each bracket starts with a plus, so that `1-x` and `x-1` give the same one."""
    terms = sorted(monomials(bracket), key=by_degree)
    if not terms or any(term.coefficient.denominator > 1 for term in terms):
        return Factorised(UNIT, Counter([bracket]))
    common = common_factor(terms)
    if terms[0].coefficient < 0:
        common = Monomial(-common.coefficient, common.symbols)
    whole = taken_out(common, terms)
    if not all(term.is_polynomial for term in terms):
        return whole
    [rest] = whole.brackets
    brackets: Counter[Expr] = Counter()
    for piece, count in factorise(value_at(rest, {}, budget).top, budget)[1].items():
        if not isinstance(piece, Polynomial):
            return whole
        brackets[_written(piece)] += int(count)
    return Factorised(common, brackets)


def _written(polynomial: Polynomial) -> Expr:
    terms = [
        with_powers(coefficient, {Letter(str(name)): int(count) for name, count in powers})
        for powers, coefficient in polynomial.terms.items()
    ]
    terms.sort(key=by_degree)
    return sum_of(negated(term.written(), terms[0].coefficient < 0) for term in terms)
