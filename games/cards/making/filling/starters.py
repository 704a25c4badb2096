"""Starter forms: one operation on two small numbers or terms."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from games.algebra import Expr, Unreadable, extent, to_text
from games.algebra.comparing.terms import outline
from games.algebra.tree import Number, Percent, Quotient, Signed, Sum, children
from games.cards.card_text import CORNER, fits
from games.cards.deck import STARTER, Form
from games.cards.making.filling.form_filter import FormFilter
from games.cards.making.filling.pattern import fillings
from games.cards.making.filling.stock import Stock
from games.cards.making.filling.terms import ONE, bases_in, sum_of, terms_in
from games.cards.making.filling.topic import Topic
from games.cards.making.unsuitable import is_clumsy

# A hand in Nine Alike takes eight, and a missed card is replaced.
STARTER_FORMS = 10
# Any term can be split in two. A value of several terms keeps the others as they are.
_SPLITS_OF_A_TERM, _SPLITS_OF_A_NUMBER = "fy+Ny fy-Ny", "f+N f-N"
_TRIES = 300
# For variety, each form makes the next of its shape count as if its numbers were this much larger.
_A_REPEAT = 3
_MOST_LOOKED_AT = 100


def starter_forms(
    stock: Stock, topic: Topic, form_filter: FormFilter, count: int, chance: Random
) -> list[Form]:
    """Those with the smallest numbers. A value that no shape reaches gets fewer, or none."""
    if count <= 0:
        return []

    def suits(form: Expr) -> bool:
        # Among cards with letters, 7-4 is the only way to a number in one step.
        if is_clumsy(form) and not stock.drawn["x"]:
            return False
        if not fits(extent(form), CORNER) or _has_an_odd_fraction(form, stock.target):
            return False
        return form_filter.will_do(form)

    ranked = [
        (_largest_number(form) + _A_REPEAT * place + chance.random(), form)
        for shape in _by_shape(stock, topic, chance)
        for place, form in enumerate(sorted(filter(suits, shape), key=_largest_number))
    ]
    ranked.sort(key=lambda pair: pair[0])
    taken = (
        form
        for steps in (1, 2)
        for _rank, form in ranked[:_MOST_LOOKED_AT]
        if _takes(steps, form, form_filter) and form_filter.take(form, STARTER)
    )
    return [Form(to_text(form), STARTER) for form in islice(taken, count)]


def _by_shape(stock: Stock, topic: Topic, chance: Random) -> Iterator[Iterator[Expr]]:
    terms = terms_in(stock.value)
    if len(terms) == 1:
        splits = "" if terms[0].unit == ONE else _SPLITS_OF_A_TERM
        for pattern in f"{splits} {topic.starters}".split():
            yield fillings(pattern, stock, chance, _TRIES)
        return
    written = [_signed(sum_of([term], stock.manner)) for term in terms]
    for place, term in enumerate(terms):
        part = sum_of([term], stock.manner)
        of_part = Stock(part, bases_in(part), stock.point)
        for pattern in (_SPLITS_OF_A_NUMBER if term.unit == ONE else _SPLITS_OF_A_TERM).split():
            yield _in_place(fillings(pattern, of_part, chance, _TRIES), written, place)


def _in_place(splits: Iterator[Expr], terms: Sequence[Signed], place: int) -> Iterator[Expr]:
    for split in splits:
        assert isinstance(split, Sum)
        yield Sum((*terms[:place], *split.terms, *terms[place + 1 :]))


def _signed(term: Expr) -> Signed:
    return term if isinstance(term, Signed) else Signed("+", term)


def _takes(steps: int, form: Expr, form_filter: FormFilter) -> bool:
    """To the value as it is written: 0.3-0.1 is one step from 0.2, but not from 1/5."""
    kind, value = form_filter.kind, form_filter.stock.value
    try:
        return len(kind.steps(form)) == steps and outline(kind.simplest(form)) == outline(value)
    except Unreadable:
        return False


def _has_an_odd_fraction(form: Expr, result: float) -> bool:
    """A term such as 6/3, or such as 9/5 on the way to less than one."""
    terms = form.terms if isinstance(form, Sum) else ()
    for term in terms:
        match term.body:
            case Quotient(Number(top), Number(bottom)):
                if top % bottom == 0 or top / bottom > int(abs(result)) + 1:
                    return True
    return False


def _largest_number(form: Expr) -> float:
    """As it is to calculate with: 0.3 and 30 % are like 3, and 0.25 and 25 % like 25."""
    match form:
        case Percent(Number(value)):
            return float(value if value % 10 else value / 10)
        case Number(value, decimals):
            return float(value * 10**decimals)
        case _:
            return max(map(_largest_number, children(form)), default=1)
