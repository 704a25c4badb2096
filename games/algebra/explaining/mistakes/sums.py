"""Mistakes in adding terms, and in the order of operations."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, combinations

from games.algebra.explaining.plain.factors import dotted, product_of
from games.algebra.explaining.plain.monomial import Monomial, monomial, monomials
from games.algebra.explaining.plain.numbers import number, rational_value
from games.algebra.explaining.plain.terms import (
    is_negative,
    merged,
    negated,
    sum_of,
    terms_in,
    unsigned,
)
from games.algebra.tree import Expr, Number, Power, Product, Quotient, Sum, letters_in


def join_unlike_terms(expr: Sum) -> Iterator[Expr]:
    """2x+3 → 5x, and 2x+3y → 5xy"""
    terms = terms_in(expr)
    found = _monomials_by_place(terms)
    for places in pairs_and_all(list(found)):
        group = [found[at] for at in places]
        if len({term.kind for term in group}) == 1:
            continue
        total = number(sum(term.coefficient for term in group))
        symbols = list(dict.fromkeys(symbol for term in group for symbol in term.symbols))
        yield merged(terms, places, dotted(total, *symbols))
        if len(symbols) > 1 and all(term.coefficient == 1 for term in group):
            yield merged(terms, places, dotted(*symbols))
        # 2x²+3x may also become 5x².
        powers = [symbol for symbol in symbols if isinstance(symbol, Power)]
        if len(symbols) == 2 and len(letters_in(*symbols)) == 1 and powers:
            yield merged(terms, places, dotted(total, powers[0]))


def join_collected_terms(expr: Sum) -> Iterator[Expr]:
    """In a pupil's own steps, the like terms are collected first."""
    terms = monomials(expr)
    if len({term.kind for term in terms}) == len(expr.terms):
        yield from join_unlike_terms(expr)


def add_exponents_of_like_terms(expr: Sum) -> Iterator[Expr]:
    """x+x → x², and 2x+3x → 5x²"""
    terms = terms_in(expr)
    found = _monomials_by_place(terms)
    groups: dict[Hashable, list[int]] = defaultdict(list)
    for at, term in found.items():
        if term.symbols and term.is_polynomial and term.coefficient > 0:
            groups[term.kind].append(at)

    def as_power(places: Sequence[int]) -> Expr:
        power = Power(product_of(found[places[0]].symbols), Number(len(places)))
        coefficients = [found[at].coefficient for at in places]
        return power if set(coefficients) == {1} else dotted(number(sum(coefficients)), power)

    alike = [group for group in groups.values() if len(group) > 1]
    if len(alike) > 1:
        others = [t for at, t in enumerate(terms) if not any(at in group for group in alike)]
        yield sum_of([*map(as_power, alike), *others])
    for places in chain.from_iterable(map(pairs_and_all, alike)):
        yield merged(terms, places, as_power(places))
        if isinstance(as_power(places), Power):
            yield merged(terms, places, dotted(Number(len(places)), as_power(places)))


def add_before_multiplying(expr: Sum) -> Iterator[Expr]:
    """2+3·4 → (2+3)·4"""
    terms = terms_in(expr)
    so_far = terms[0]
    for term in terms[1:]:
        so_far = _continued(so_far, term) or sum_of([so_far, term])
    yield so_far
    for at in range(1, len(terms)):
        for start in dict.fromkeys([0, at - 1]):
            if result := _continued(sum_of(terms[start:at]), terms[at]):
                yield sum_of([*terms[:start], result, *terms[at + 1 :]])


def multiply_before_raising(product: Product) -> Iterator[Expr]:
    """2·3² → (2·3)²"""
    match product.factors:
        case (*before, Power(Number() as base, exponent)) if not letters_in(product):
            yield Power(dotted(*before, base), exponent)


def pairs_and_all(places: list[int]) -> Iterator[tuple[int, ...]]:
    if len(places) > 2:
        yield tuple(places)
    yield from combinations(places, 2)


def _monomials_by_place(terms: list[Expr]) -> dict[int, Monomial]:
    return {at: found for at, term in enumerate(terms) if (found := monomial(term))}


def _continued(so_far: Expr, term: Expr) -> Expr | None:
    """What the term makes of the sum so far, if its first number is added to that at once."""

    def opened(part: Expr) -> Expr:
        match part:
            case Product((first, *rest)) if not monomial(part):
                return dotted(opened(first), *rest)
            case Quotient(above, below, colon) if colon or _is_a_division(part):
                return Quotient(opened(above), below, colon)
            case Power(Number() as base, exponent):
                return Power(opened(base), exponent)
        return sum_of([so_far, negated(part, is_negative(term))])

    result = opened(unsigned(term))
    if isinstance(result, Sum) or (letters_in(so_far) and letters_in(term)):
        return None
    return result


def _is_a_division(quotient: Quotient) -> bool:
    """`6/2` is read as one, but `1/3` is read as a number."""
    value = rational_value(quotient)
    return not letters_in(quotient) and (value is None or value.denominator == 1)
