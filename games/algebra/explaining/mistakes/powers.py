"""Mistakes with powers and roots."""

from collections.abc import Hashable, Iterator
from itertools import chain
from typing import TypeVar

from games.algebra.explaining.mistakes.sums import pairs_and_all
from games.algebra.explaining.plain.factors import (
    base_of,
    dotted,
    exponent_of,
    factors_in,
    identity,
    over,
    product_of,
    sign_and_factors,
)
from games.algebra.explaining.plain.numbers import ONE, ZERO, natural, signed_number
from games.algebra.explaining.plain.terms import (
    is_negative,
    merged,
    negated,
    sum_of,
    terms_in,
    unsigned,
)
from games.algebra.tree import Expr, Letter, Number, Power, Product, Quotient, Root, Sum

Key = TypeVar("Key")
Item = TypeVar("Item")


def base_times_exponent(power: Power) -> Iterator[Expr]:
    """3² → 6"""
    if signed_number(power.exponent):
        yield dotted(power.exponent, power.base)


def count_equal_factors(product: Product) -> Iterator[Expr]:
    """x·x → 2x"""
    factors = factors_in(product)
    for letter in dict.fromkeys(factor for factor in factors if isinstance(factor, Letter)):
        if (count := factors.count(letter)) > 1:
            yield dotted(Number(count), letter, *(f for f in factors if f != letter))


def raise_some_factors(power: Power) -> Iterator[Expr]:
    """(2x)² → 2x²"""
    first, *rest = factors_in(unsigned(power.base))
    if not rest or power.exponent == ONE:
        return
    first = negated(first, is_negative(power.base))
    yield dotted(first, Power(dotted(*rest), power.exponent))
    if len(rest) > 1:
        yield dotted(first, *rest[:-1], Power(rest[-1], power.exponent))
    if is_negative(first):
        yield dotted(unsigned(first), Power(negated(dotted(*rest)), power.exponent))
    yield dotted(Power(first, power.exponent), *rest)


def multiply_the_exponents(product: Product) -> Iterator[Expr]:
    """x²·x³ → x⁶"""
    negative, factors = sign_and_factors(product)
    groups: dict[Hashable, list[Expr]] = {}
    for factor in factors:
        groups.setdefault(identity(base_of(factor)), []).append(factor)
    wrong = {
        key: [Power(base_of(group[0]), dotted(*map(exponent_of, group)))]
        for key, group in groups.items()
        if len(group) > 1 and any(isinstance(factor, Power) for factor in group)
    }
    for chosen in _all_and_each(wrong):
        yield negated(dotted(*chain.from_iterable((groups | chosen).values())), negative)


def divide_the_exponents(quotient: Quotient) -> Iterator[Expr]:
    """x⁶/x² → x³"""
    minus_above, above = sign_and_factors(quotient.numerator)
    minus_below, below = sign_and_factors(quotient.denominator)
    pairs = {
        up: down
        for up, top in enumerate(above)
        for down, bottom in enumerate(below)
        if isinstance(top, Power) and identity(top.base) == identity(base_of(bottom))
    }
    for chosen in _all_and_each(pairs):
        tops, bottoms = list(above), list(below)
        for up, down in chosen.items():
            exponent = Quotient(exponent_of(tops[up]), exponent_of(bottoms[down]))
            tops[up], bottoms[down] = Power(base_of(tops[up]), exponent), ONE
        yield negated(over(product_of(tops), product_of(bottoms)), minus_above != minus_below)


def add_the_exponents(power: Power) -> Iterator[Expr]:
    """(x²)³ → x⁵"""
    if isinstance(inner := power.base, Power):
        yield Power(inner.base, sum_of([inner.exponent, power.exponent]))


def move_the_minus_to_the_front(power: Power) -> Iterator[Expr]:
    """2⁻² → -4"""
    if is_negative(power.exponent):
        yield negated(Power(power.base, unsigned(power.exponent)))


def zero_for_exponent_zero(power: Power) -> Iterator[Expr]:
    if power.exponent == ZERO:
        yield ZERO


def root_of_each_term(root: Root) -> Iterator[Expr]:
    """√(9+16) → 3+4"""
    if isinstance(root.body, Sum):
        yield sum_of(negated(_root_of(unsigned(t)), is_negative(t)) for t in terms_in(root.body))


def join_roots(expr: Sum) -> Iterator[Expr]:
    """√9+√16 → √25"""
    terms = terms_in(expr)
    under = {
        at: negated(term.body.body, term.sign == "-")
        for at, term in enumerate(expr.terms)
        if isinstance(term.body, Root)
    }
    for places in pairs_and_all(list(under)):
        yield merged(terms, places, Root(sum_of(under[at] for at in places)))


def _root_of(term: Expr) -> Expr:
    """The pupil takes √(x²) for x."""
    factors = factors_in(term)
    return dotted(*(_halved(factor) or Root(factor) for factor in factors))


def _halved(factor: Expr) -> Expr | None:
    half, odd = divmod(natural(exponent_of(factor)), 2)
    return Power(base_of(factor), Number(half)) if half and not odd else None


def _all_and_each(places: dict[Key, Item]) -> Iterator[dict[Key, Item]]:
    if len(places) > 1:
        yield places
    yield from ({key: item} for key, item in places.items())
