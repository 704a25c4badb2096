"""A textbook shape with gaps in it, and how to fill them so that it gets a given value."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import product
from random import Random
from typing import TypeAlias

from games.algebra import Expr, parse
from games.algebra.brackets import with_needed_brackets
from games.algebra.estimates import Point, estimate, is_close
from games.algebra.tree import (
    Letter,
    Power,
    Product,
    Quotient,
    Root,
    Signed,
    Sum,
    children,
    letters_in,
    map_children,
)
from games.cards.making.filling.gaps import SOLVED, Filler
from games.cards.making.filling.stock import Stock
from games.cards.making.filling.terms import ONE, product_of

Solver: TypeAlias = Callable[[float, Point], float]


class _Variant:
    """A pattern with each of its `±` settled."""

    def __init__(self, text: str) -> None:
        self.expr = parse(text)
        gaps = letters_in(self.expr)
        self.drawn = [gap for gap in gaps if gap not in SOLVED]
        self.solved = next((gap for gap in gaps if gap in SOLVED), None)
        self.solve = _solver(self.expr, self.solved) if self.solved else None

    def attempt(self, drawn: list[Filler], stock: Stock) -> Expr | None:
        point = {gap: filler.number for gap, filler in zip(self.drawn, drawn, strict=True)}
        fillers = {gap: filler.expr for gap, filler in zip(self.drawn, drawn, strict=True)}
        try:
            if self.solved and self.solve:
                found = stock.recognise(self.solved, self.solve(stock.target, point))
                if found is None:
                    return None
                fillers[self.solved] = found
            elif not is_close(estimate(self.expr, point), stock.target):
                return None
        except (ArithmeticError, ValueError):
            return None
        return with_needed_brackets(_filled(self.expr, fillers))


def fillings(pattern: str, stock: Stock, chance: Random, tries: int) -> Iterator[Expr]:
    """Expressions of the pattern's shape whose estimates are the stock's value."""
    variants = _variants(pattern)
    pools = [stock.drawn[gap] for gap in variants[0].drawn]
    tried = set()
    for _ in range(tries if all(pools) else 0):
        variant, drawn = chance.choice(variants), [chance.choice(pool) for pool in pools]
        if (key := (variant, *(filler.number for filler in drawn))) not in tried:
            tried.add(key)
            if form := variant.attempt(drawn, stock):
                yield form


@cache
def _variants(pattern: str) -> list[_Variant]:
    template = pattern.replace("±", "{}")
    texts = (template.format(*signs) for signs in product("+-", repeat=pattern.count("±")))
    return [_Variant(text.removeprefix("+")) for text in texts]


def _solver(expr: Expr, gap: str) -> Solver:
    """From the value that the expression should have to the one that its gap must have."""
    if isinstance(expr, Letter):
        return lambda wanted, point: wanted
    parts = expr.terms if isinstance(expr, Sum) else children(expr)
    [place] = (place for place, part in enumerate(parts) if gap in letters_in(part))
    inner = _solver(parts[place], gap)
    others = (*parts[:place], *parts[place + 1 :])
    undo = _undoing(expr, first=place == 0)
    return lambda wanted, point: inner(
        undo(wanted, [estimate(part, point) for part in others]), point
    )


def _undoing(expr: Expr, first: bool) -> Callable[[float, list[float]], float]:
    match expr:
        case Sum():
            return lambda wanted, others: wanted - sum(others)
        case Product():
            return lambda wanted, others: wanted / math.prod(others)
        case Quotient() if first:
            return lambda wanted, others: wanted * others[0]
        case Quotient():
            return lambda wanted, others: others[0] / wanted
        case Power() if first:
            return lambda wanted, others: math.pow(wanted, 1 / others[0])
        case Power():
            return lambda wanted, others: math.log(wanted, others[0])
        case Root():
            return lambda wanted, others: wanted**2 if wanted > 0 else math.nan
        case Signed("-"):
            return lambda wanted, others: -wanted
        case _:
            return lambda wanted, others: wanted


def _filled(expr: Expr, fillers: Mapping[str, Expr]) -> Expr:
    """As a person would write it: x and not 1x, and 2-x and not 2+(-x)."""
    if isinstance(expr, Letter):
        return fillers[expr.name]
    match expr := map_children(expr, lambda child: _filled(child, fillers)):
        case Sum(terms):
            return Sum(tuple(spliced for term in terms for spliced in _spliced(term)))
        case Product((count, Quotient(top, bottom)), dots=False):
            return Quotient(product_of([count, top]), bottom)
        case Product(factors, dots=False):
            return product_of(factors)
        case Power(Letter() as base, exponent) if exponent == ONE:
            return base
        case _:
            return expr


def _spliced(term: Signed) -> tuple[Signed, ...]:
    match term:
        case Signed("+", Sum(terms)):
            return terms
        case Signed("+", Signed() as negative):
            return (negative,)
        case _:
            return (term,)
