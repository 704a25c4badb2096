"""Exercises, grouped by value."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from games.algebra import Unreadable
from games.algebra.limits import MAX_WORK_FOR_A_DECK, shared_budget
from games.cards.card_text import card_or_none
from games.cards.deck import (
    ABOVE_STARTER,
    Deck,
    Form,
    Value,
    check_length,
    check_limits,
    count_forms,
)
from games.kinds import DeckKind
from games.kinds.kind import Index, Maths

# The most steps that a form at level 1 and at level 2 takes. Solving and converting show each
# operation first and its result next.
_MOST_STEPS = {"expressions": (1, 3), "equations": (2, 4), "quantities": (2, 4)}


class Exercise(NamedTuple):
    text: str
    answer: str = ""
    """How its value is to be written, if that is known. It must be right."""
    section: str = ""


def sort_into_values(texts: Iterable[str], deck: Deck) -> Deck:
    """Adds to the deck. What can't be read goes last, under a value with no simplest form."""
    exercises = [Exercise(text) for text in dict.fromkeys(filter(None, map(str.strip, texts)))]
    with shared_budget(MAX_WORK_FOR_A_DECK):
        return sort_exercises(exercises, deck)


def sort_exercises(exercises: Sequence[Exercise], deck: Deck) -> Deck:
    check_limits(len(deck.values), count_forms(deck) + len(exercises))
    kind = deck.kind
    values = list(with_simplest_forms(deck).values)
    index = _index_of(values, kind)
    derived: set[int] = set()
    unread = []
    for text, answer, section in exercises:
        check_length(text)
        if (card := card_or_none(text, kind)) is None:
            unread.append(Form(text, ABOVE_STARTER[0]))
            continue
        if (place := index.place_of(card)) is None:
            place = len(values)
            derived.add(place)
            values.append(Value(simplest_text(card, kind), ()))
            check_limits(len(values), 0)
            index = _index_of(values, kind)
        if place in derived and (answer or kind.is_simplified(card)):
            # The teacher's own way to write it comes before ours.
            derived.remove(place)
            values[place] = replace(values[place], simplest=answer or text)
        if not _has(values[place], card, kind):
            form = Form(text, estimated_level(card, kind), section)
            values[place] = replace(values[place], forms=(*values[place].forms, form))
    if unread:
        values.append(Value("", tuple(unread)))
    check_limits(len(values), 0)
    return replace(deck, values=tuple(values))


def with_simplest_forms(deck: Deck) -> Deck:
    """A value that lacks one gets it from its first readable form."""

    def completed(value: Value) -> Value:
        forms = (card_or_none(form.text, deck.kind) for form in value.forms)
        first = next((form for form in forms if form is not None), None)
        if value.simplest.strip() or first is None:
            return value
        return replace(value, simplest=simplest_text(first, deck.kind))

    return replace(deck, values=tuple(map(completed, deck.values)))


def simplest_text(card: Maths, kind: DeckKind) -> str:
    """The card itself where it can't be simplified in steps."""
    try:
        return kind.to_text(kind.simplest(card))
    except Unreadable:
        return kind.to_text(card)


def estimated_level(card: Maths, kind: DeckKind) -> int:
    try:
        count = len(kind.steps(card))
    except Unreadable:
        return ABOVE_STARTER[-1]
    return ABOVE_STARTER[sum(count > most for most in _MOST_STEPS[kind.id])]


def _index_of(values: list[Value], kind: DeckKind) -> Index:
    return kind.index_of([card_or_none(value.simplest, kind) for value in values])


def _has(value: Value, card: Maths, kind: DeckKind) -> bool:
    texts = [value.simplest, *(form.text for form in value.forms)]
    return any(card_or_none(text, kind) == card for text in texts)
