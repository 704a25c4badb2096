"""Adding and subtracting."""

from collections.abc import Hashable

from games.algebra.explaining.plain.factorising import by_degree
from games.algebra.explaining.plain.monomial import Monomial, monomial
from games.algebra.explaining.plain.numbers import ZERO, is_decimal, number, signed_number
from games.algebra.explaining.plain.terms import joined, negated, sum_of, terms_in
from games.algebra.explaining.rules.setting import Setting
from games.algebra.tree import Expr, Signed, Sum


def two_signs(expr: Sum | Signed, _setting: Setting) -> Expr | None:
    """a-(-b) = a+b and a+(-b) = a-b"""
    terms = expr.terms if isinstance(expr, Sum) else (expr,)
    if not any(isinstance(term.body, Signed) for term in terms):
        return None
    return sum_of(negated(term.body, term.sign == "-") for term in terms)


def add_zero(expr: Sum, _setting: Setting) -> Expr | None:
    kept = [term for term in expr.terms if term.body != ZERO]
    return joined(kept) if len(kept) < len(expr.terms) else None


def add_numbers(expr: Sum, _setting: Setting) -> Expr | None:
    values = [signed_number(term) for term in terms_in(expr)]
    return None if None in values else number(sum(value or 0 for value in values))


def add_decimals(expr: Sum, setting: Setting) -> Expr | None:
    return add_numbers(expr, setting) if any(is_decimal(t.body) for t in expr.terms) else None


def add_below_zero(expr: Sum, _setting: Setting) -> Expr | None:
    """As in 3-5 and -3+5."""
    values = [signed_number(term) for term in terms_in(expr)]
    total = sum(value or 0 for value in values)
    if None not in values and (expr.terms[0].sign == "-" or total < 0):
        return number(total)
    return None


def collect_like_terms(expr: Sum, _setting: Setting) -> Expr | None:
    totals: dict[Hashable, Monomial] = {}
    others = []
    for written in terms_in(expr):
        if term := monomial(written):
            earlier = totals.get(kind := term.kind, Monomial(0))
            totals[kind] = Monomial(earlier.coefficient + term.coefficient, term.symbols)
        else:
            others.append(written)
    if len(totals) + len(others) == len(expr.terms):
        return None
    terms = sorted((term for term in totals.values() if term.coefficient), key=by_degree)
    if len(terms) == 2 and terms[0].coefficient < 0 < terms[1].coefficient:
        terms.reverse()
    collected = [term.written() for term in terms]
    numbers = [term for term in collected if signed_number(term) is not None]
    if others:
        return sum_of([*(term for term in collected if term not in numbers), *others, *numbers])
    return sum_of(collected)
