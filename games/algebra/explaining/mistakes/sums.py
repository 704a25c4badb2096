"""Mistakes in adding terms, and in the order of operations."""

from collections.abc import Iterator
from itertools import combinations

from games.algebra.explaining.plain.factors import dotted, product_of
from games.algebra.explaining.plain.monomial import Monomial, monomial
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
        # 2x²+3x may also become 5x².
        powers = [symbol for symbol in symbols if isinstance(symbol, Power)]
        if len(symbols) == 2 and len(letters_in(*symbols)) == 1 and powers:
            yield merged(terms, places, dotted(total, powers[0]))


def add_exponents_of_like_terms(expr: Sum) -> Iterator[Expr]:
    """x+x → x², and 2x+3x → 5x²"""
    terms = terms_in(expr)
    found = _monomials_by_place(terms)
    for kind in dict.fromkeys(term.kind for term in found.values() if term.is_polynomial):
        alike = [at for at, term in found.items() if term.kind == kind and term.coefficient > 0]
        for places in pairs_and_all(alike) if kind else ():
            coefficients = [found[at].coefficient for at in places]
            power = Power(product_of(found[places[0]].symbols), Number(len(places)))
            if set(coefficients) == {1}:
                yield merged(terms, places, power)
            yield merged(terms, places, dotted(number(sum(coefficients)), power))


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
