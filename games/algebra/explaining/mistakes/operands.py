"""The two things that a pupil adds, multiplies or divides at a time."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, islice
from typing import NamedTuple

from games.algebra.explaining.plain.factors import dotted, factors_in, is_symbol
from games.algebra.explaining.plain.monomial import Monomial, monomial
from games.algebra.explaining.plain.numbers import Value, natural, rational_value, terminates
from games.algebra.explaining.plain.terms import is_negative, merged, negated, terms_in, unsigned
from games.algebra.tree import (
    Expr,
    Mixed,
    Number,
    Percent,
    Product,
    Quotient,
    Signed,
    Sum,
    letters_in,
    rational,
    walk,
)

_MOST_PAIRS = 12
# Nobody works longer numbers digit by digit.
_MOST_BITS = 40


class Term(NamedTuple):
    size: Expr
    amount: Value
    """The number in it, with the sign that it has in the sum."""
    symbols: tuple[Expr, ...] = ()
    has_two_signs: bool = False
    """As in `+(-2)` and `-(-2)`."""

    @property
    def signed(self) -> Expr:
        return negated(self.size, self.amount < 0)


class TwoTerms(NamedTuple):
    first: Term
    second: Term
    terms: list[Expr]
    places: tuple[int, ...]

    def becoming(self, result: Expr) -> Expr:
        """The whole sum, with the result in their place."""
        return merged(self.terms, self.places, result)

    def totalling(self, amount: Value) -> Expr:
        return self.becoming(_term_of(amount, self.first.symbols).signed)


class TwoFactors(NamedTuple):
    first: Expr
    second: Expr
    before: tuple[Expr, ...]
    after: tuple[Expr, ...]

    def becoming(self, result: Expr) -> Expr:
        """The whole product, with the result in their place."""
        return dotted(*self.before, result, *self.after)


class Parts(NamedTuple):
    """Of a mixed number, a fraction or a whole number."""

    whole: int
    above: int
    below: int


@lru_cache(maxsize=64)
def like_pairs(expr: Sum) -> tuple[TwoTerms, ...]:
    """Each term with the total of the like terms before it, and with the last of them alone."""
    return tuple(islice(_like_pairs(expr), _MOST_PAIRS))


def _like_pairs(expr: Sum) -> Iterator[TwoTerms]:
    terms = terms_in(expr)
    groups: dict[Hashable, dict[int, Term]] = defaultdict(dict)
    for at, written in enumerate(expr.terms):
        if (term := _term(written)) and term.amount:
            groups[Monomial(1, term.symbols).kind][at] = term
    for group in groups.values():
        places, found = tuple(group), list(group.values())
        for at in range(1, len(places)):
            if at > 1 and (total := sum(term.amount for term in found[:at])):
                so_far = _term_of(total, found[0].symbols)
                yield TwoTerms(so_far, found[at], terms, places[: at + 1])
            yield TwoTerms(found[at - 1], found[at], terms, places[at - 1 : at + 1])


def _term(written: Signed) -> Term | None:
    size = unsigned(written.body)
    sign = -1 if is_negative(written) != is_negative(written.body) else 1
    amount, symbols = monomial(size) or (rational_value(size), ())
    if (parts := parts_of(size)) and isinstance(size, Mixed):
        amount = parts.whole + Fraction(parts.above, parts.below)
    if amount is None or not is_short(amount):
        return None
    return Term(size, sign * amount, symbols, is_negative(written.body))


def _term_of(amount: Value, symbols: tuple[Expr, ...]) -> Term:
    size = Monomial(amount, symbols).written() if terminates(amount) else rational(amount)
    return Term(unsigned(size), amount, symbols)


def factor_pairs(product: Product) -> Iterator[TwoFactors]:
    """Neighbours that are still to be multiplied, as the 2 and the x of `2x` are not."""
    factors = product.factors
    for at in range(1, min(len(factors), _MOST_PAIRS)):
        if product.dots or not is_symbol(factors[at]):
            yield TwoFactors(factors[at - 1], factors[at], factors[: at - 1], factors[at + 1 :])


def two_brackets(product: Product) -> Iterator[tuple[list[Expr], list[Expr], list[Expr]]]:
    """The terms of each, and the other factors."""
    factors = factors_in(product)
    places = [at for at, factor in enumerate(factors) if isinstance(factor, Sum)]
    for pair in combinations(places, 2):
        others = [factor for at, factor in enumerate(factors) if at not in pair]
        yield terms_in(factors[pair[0]]), terms_in(factors[pair[1]]), others


def pairs_and_all(places: list[int]) -> Iterator[tuple[int, ...]]:
    if len(places) > 2:
        yield tuple(places)
    yield from combinations(places, 2)


def parts_of(expr: Expr) -> Parts | None:
    match expr:
        case Mixed(whole, above, below) if below:
            parts = Parts(whole, above, below)
        case Quotient(above, below, colon=False) if natural(above) and natural(below):
            parts = Parts(0, natural(above), natural(below))
        case _ if natural(expr):
            parts = Parts(natural(expr), 0, 1)
        case _:
            return None
    return parts if is_short(max(parts)) else None


def fraction(above: int, below: int) -> Expr:
    return negated(Quotient(Number(abs(above)), Number(below)), above < 0)


def is_short(value: Value) -> bool:
    return max(abs(value.numerator), value.denominator).bit_length() <= _MOST_BITS


def is_one_number(expr: Expr) -> bool:
    size = unsigned(expr)
    return isinstance(size.body if isinstance(size, Percent) else size, Number) or bool(
        parts_of(size)
    )


def is_a_division(question: Expr, quotient: Quotient) -> bool:
    """`6/2` is read as one, but `1/3` is read as a number unless it is the whole question."""
    if is_one_number(question):
        return True
    return _divides(quotient) and any(
        isinstance(p, Quotient) and _divides(p) for p in walk(question)
    )


def _divides(quotient: Quotient) -> bool:
    above, below = unsigned(quotient.numerator), quotient.denominator
    if quotient.colon or not (natural(above) and natural(below)):
        return bool(letters_in(above)) or not isinstance(above, Sum) or quotient.colon
    return natural(above) % natural(below) == 0
