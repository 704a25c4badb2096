"""Forms for a value that no pattern reaches whole, such as a long sum or a fraction of sums."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from games.algebra import Expr, Unreadable, combine
from games.algebra.brackets import with_needed_brackets
from games.algebra.estimates import Point
from games.algebra.explaining import simplest
from games.algebra.tree import (
    Letter,
    Number,
    Power,
    Quotient,
    Signed,
    Sum,
    letters_in,
    map_children,
    rational,
    walk,
)
from games.cards.answer_key import OPERATIONS
from games.cards.making.filling.pattern import fillings
from games.cards.making.filling.shapes import general
from games.cards.making.filling.stock import Stock
from games.cards.making.filling.terms import sum_of, terms_in
from games.kinds.expressions.manner import manner_of

_ROUNDS = 60
_TRIES = 10


def is_best_taken_apart(value: Expr) -> bool:
    """The patterns would only count such a value, as in 4·2ⁿ-3·2ⁿ."""
    if isinstance(value, Power):
        return bool(letters_in(value.exponent))
    below = walk(value.denominator) if isinstance(value, Quotient) else ()
    return any(isinstance(part, Sum) for part in below)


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
            if extended := _extended(value, level, chance):
                yield extended
            if (top := disguised(value.numerator)) and letters_in(top):
                yield Quotient(top, value.denominator)
        elif isinstance(value, Power) and (shifted := _shifted(value, level, chance)):
            yield shifted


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
    """With a common factor multiplied in: by level a number, a term or a sum."""
    factor: Expr = Number(chance.randint(2 if level == 1 else 1, 5))
    if level > 1 and (letters := letters_in(fraction)):
        op = chance.choice(OPERATIONS[:2]) if level == 3 else "*"
        factor = combine(Letter(chance.choice(letters)), op, factor)
    return _times_both(fraction, factor)


@lru_cache(maxsize=256)
def _times_both(fraction: Quotient, factor: Expr) -> Expr | None:
    """Cached, since the same few factors are drawn hundreds of times."""
    try:
        return map_children(fraction, lambda side: simplest(combine(factor, "*", side)))
    except Unreadable:
        return None


def _shifted(power: Power, level: int, chance: Random) -> Expr | None:
    """As a product or a quotient of powers, with one more of them for each level."""
    shifts = [chance.choice([-3, -2, 2, 3, 4] if level == 3 else [2, 3, 4]) for _ in range(level)]
    divisor = shifts.pop() if level > 1 or chance.random() < 0.5 else 0
    change = divisor - sum(shifts)
    try:
        exponent = simplest(
            combine(power.exponent, "-" if change < 0 else "+", Number(abs(change)))
        )
    except Unreadable:
        return None
    form: Expr = Power(power.base, exponent)
    for shift in shifts:
        form = combine(form, "*", Power(power.base, rational(shift)))
    return Quotient(form, Power(power.base, rational(divisor))) if divisor else form
