"""Wrong answers to one form: its typical mistakes, and the deck's other values."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from games.algebra import Expr, Unreadable, is_simplified, parse, to_text
from games.algebra.explaining import simplest
from games.algebra.tree import Root, Sum, letters_in, walk
from games.cards.card_text import CORNER, fits
from games.cards.estimates import estimate, is_close
from games.cards.manner import manner_of, number_of, written
from games.cards.value_index import ValueIndex, mistaken_answers

_MOST_OUTSIDE_THE_DECK = 3


class WrongAnswer(NamedTuple):
    text: str
    is_a_mistake: bool
    is_a_value: bool
    stands_out: bool
    """It has a letter or a root that the form lacks, or is not written like the right answer."""


def wrong_answers(
    text: str, right_text: str, value_texts: tuple[str, ...], positive: bool
) -> list[WrongAnswer]:
    """No two are equivalent."""
    form, right = parse(text), parse(right_text)
    values, index = _read(value_texts, positive)
    mistakes = mistaken_answers(form, positive)
    places = [index.place_of(answer) for answer in mistakes]

    answers = []
    for place, (value, own_text) in enumerate(zip(values, value_texts, strict=True)):
        if own_text != right_text:
            shown = _written_like(right, value)
            stands_out = shown is None or not _marks(value) <= _marks(form)
            shown_text = own_text if shown in (None, value) else to_text(shown or value)
            answers.append(WrongAnswer(shown_text, place in places, True, stands_out))
    outside = (answer for answer, place in zip(mistakes, places, strict=True) if place is None)
    # Where the right answer is a whole number, a mistake is written like the other values.
    model = next((value for value in (right, *values) if manner_of(value)), right)
    written_out = (_written_like(model, _plus_first(a, values)) for a in _different(outside, index))
    fit = (a for a in written_out if a is not None and is_simplified(a) and fits(a, CORNER))
    for answer in islice(fit, _MOST_OUTSIDE_THE_DECK):
        answers.append(WrongAnswer(to_text(answer), True, False, False))
    return answers


def _different(answers: Iterable[Expr], index: ValueIndex) -> Iterator[Expr]:
    """Simplified, and each value once."""
    seen: list[float] = []
    for answer in answers:
        number = estimate(answer, index.point)
        if not math.isnan(number) and not any(is_close(number, earlier) for earlier in seen):
            seen.append(number)
            with suppress(Unreadable):
                yield simplest(answer, positive_letters=index.positive_letters)


@lru_cache(maxsize=64)
def _read(texts: tuple[str, ...], positive: bool) -> tuple[list[Expr], ValueIndex]:
    values = [parse(text) for text in texts]
    return values, ValueIndex(values, positive)


def _written_like(model: Expr, answer: Expr) -> Expr | None:
    number, manner = number_of(answer), manner_of(model)
    return answer if number is None or manner is None else written(number, manner)


def _plus_first(answer: Expr, values: list[Expr]) -> Expr:
    """3-x for -x+3, unless the deck itself writes so."""

    def has_minus_first(expr: Expr) -> bool:
        return isinstance(expr, Sum) and [term.sign for term in expr.terms] == ["-", "+"]

    if (
        isinstance(answer, Sum)
        and has_minus_first(answer)
        and not any(map(has_minus_first, values))
    ):
        return Sum(answer.terms[::-1])
    return answer


def _marks(expr: Expr) -> set[str]:
    return {*letters_in(expr), *("√" for part in walk(expr) if isinstance(part, Root))}
