"""Forms for a value that no pattern reaches whole, such as a long sum or a fraction of sums."""

from collections.abc import Iterator
from random import Random

from games.algebra import Expr, Unreadable, combine
from games.algebra.brackets import with_needed_brackets
from games.algebra.explaining import simplest
from games.algebra.tree import Letter, Number, Quotient, Signed, Sum, letters_in, map_children
from games.cards.estimates import Point
from games.cards.making.pattern import fillings
from games.cards.making.stock import Stock
from games.cards.making.terms import sum_of, terms_in
from games.cards.making.topics import general
from games.cards.manner import manner_of

_ROUNDS = 40
_TRIES = 10


def forms_in_parts(
    value: Expr, level: int, letters: list[str], point: Point, chance: Random
) -> Iterator[Expr]:
    """One part is disguised, and the rest is left as it is."""
    patterns = general.SHAPES[level - 1].split()
    stocks: dict[Expr, Stock] = {}

    def disguised(part: Expr) -> Expr | None:
        if part not in stocks:
            stocks[part] = Stock(part, letters, point)
        return next(fillings(chance.choice(patterns), stocks[part], chance, _TRIES), None)

    for _ in range(_ROUNDS):
        if isinstance(value, Sum):
            terms = terms_in(value)
            part, *rest = chance.sample(terms, len(terms))
            form = disguised(sum_of([part], manner_of(value)))
            if form and rest:
                yield _mixed(form, sum_of(rest, manner_of(value)), chance)
        elif isinstance(value, Quotient):
            if level < 3 and (extended := _extended(value, level, chance)):
                yield extended
            if top := disguised(value.numerator):
                yield Quotient(top, value.denominator)


def _mixed(one: Expr, other: Expr, chance: Random) -> Expr:
    """The terms of both in any order, but with a plus first if there is one."""
    terms = [*_terms(one), *_terms(other)]
    chance.shuffle(terms)
    first = next((place for place, term in enumerate(terms) if term.sign == "+"), 0)
    return with_needed_brackets(Sum((terms.pop(first), *terms)))


def _terms(expr: Expr) -> tuple[Signed, ...]:
    if isinstance(expr, Sum):
        return expr.terms
    return (expr if isinstance(expr, Signed) else Signed("+", expr),)


def _extended(fraction: Quotient, level: int, chance: Random) -> Expr | None:
    """With a common factor multiplied in: a number at level 1, and a letter above it."""
    letters = letters_in(fraction) if level > 1 else []
    factor = Letter(chance.choice(letters)) if letters else Number(chance.randint(2, 6))
    try:
        return map_children(fraction, lambda side: simplest(combine(factor, "*", side)))
    except Unreadable:
        return None
