"""Wrong answers to one form: its typical mistakes, and the deck's other values."""

from functools import lru_cache
from typing import NamedTuple

from games.algebra import Expr, Unreadable, extent, is_simplified, parse, to_text
from games.algebra.explaining import simplest
from games.algebra.tree import Root, letters_in, walk
from games.cards.manner import manner_of, number_of, plus_first, written
from games.cards.value_index import ValueIndex, mistaken_answers

_MOST_OUTSIDE_THE_DECK = 3
_WIDER_THAN_THE_VALUES = 0.6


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
    outside = [answer for answer, place in zip(mistakes, places, strict=True) if place is None]
    for answer in outside[:_MOST_OUTSIDE_THE_DECK]:
        if shown := _like_a_value(answer, right, values, positive):
            answers.append(WrongAnswer(to_text(shown), True, False, False))
    return answers


def _like_a_value(answer: Expr, right: Expr, values: list[Expr], positive: bool) -> Expr | None:
    """Simplified and written in the deck's manner, unless it would still look out of place."""
    try:
        answer = plus_first(simplest(answer, positive_letters=positive), values)
    except Unreadable:
        return None
    # Where the right answer is a whole number, the other values set the manner.
    model = next((value for value in (right, *values) if manner_of(value)), None)
    if model is None and manner_of(answer) and letters_in(answer):
        return None
    shown = _written_like(model or right, answer)
    room = max(extent(value).width for value in values) + _WIDER_THAN_THE_VALUES
    return shown if shown and extent(shown).width <= room and is_simplified(shown) else None


@lru_cache(maxsize=64)
def _read(texts: tuple[str, ...], positive: bool) -> tuple[list[Expr], ValueIndex]:
    values = [parse(text) for text in texts]
    return values, ValueIndex(values, positive)


def _written_like(model: Expr, answer: Expr) -> Expr | None:
    number, manner = number_of(answer), manner_of(model)
    return answer if number is None or manner is None else written(number, manner)


def _marks(expr: Expr) -> set[str]:
    return {*letters_in(expr), *("√" for part in walk(expr) if isinstance(part, Root))}
