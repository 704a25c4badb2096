"""Sums and signs."""

from collections.abc import Iterable

from games.algebra.explaining.plain.numbers import ZERO
from games.algebra.tree import Expr, Signed, Sum


def is_negative(expr: Expr) -> bool:
    return isinstance(expr, Signed) and expr.sign == "-"


def unsigned(expr: Expr) -> Expr:
    return expr.body if isinstance(expr, Signed) else expr


def negated(expr: Expr, when: bool = True) -> Expr:
    if not when or expr == ZERO:
        return expr
    return unsigned(expr) if is_negative(expr) else Signed("-", expr)


def terms_in(expr: Expr) -> list[Expr]:
    """Each term with its minus, if it has one."""
    if not isinstance(expr, Sum):
        return [expr]
    return [term if term.sign == "-" else term.body for term in expr.terms]


def sum_of(terms: Iterable[Expr]) -> Expr:
    """A term with a minus is subtracted."""
    return joined([term if isinstance(term, Signed) else Signed("+", term) for term in terms])


def joined(terms: list[Signed]) -> Expr:
    """The first term needs no brackets, so it gets none."""
    match terms:
        case []:
            return ZERO
        case [only]:
            return only if only.sign == "-" else only.body
        case [Signed("+", Sum(opening)), *rest]:
            return Sum((*opening, *rest))
        case [Signed("+", Signed() as first), *rest]:
            return Sum((first, *rest))
    return Sum(tuple(terms))


def merged(terms: list[Expr], places: Iterable[int], result: Expr) -> Expr:
    """The sum with one result in place of the terms at these places."""
    first, *others = places
    return sum_of(result if at == first else t for at, t in enumerate(terms) if at not in others)
