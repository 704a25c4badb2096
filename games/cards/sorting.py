"""Pasted expressions, grouped by value."""

from collections.abc import Iterable

from msgspec.structs import replace

from games.algebra import Expr, Unreadable, is_simplified, to_text
from games.algebra.explaining import simplest, steps
from games.algebra.limits import MAX_WORK_FOR_A_DECK, shared_budget
from games.cards.card_text import card_or_none
from games.cards.deck import LEVELS, Deck, Form, Value, check_length, check_limits, count_forms
from games.cards.value_index import ValueIndex

# The most steps that a form at level 1 and at level 2 takes.
_MOST_STEPS = (1, 3)


def sort_into_values(texts: Iterable[str], deck: Deck) -> Deck:
    """Adds to the deck. What can't be read goes last, under a value with no simplest form."""
    pasted = list(dict.fromkeys(filter(None, map(str.strip, texts))))
    check_limits(len(deck.values), count_forms(deck) + len(pasted))
    with shared_budget(MAX_WORK_FOR_A_DECK):
        return _sorted_in(pasted, deck)


def _sorted_in(pasted: list[str], deck: Deck) -> Deck:
    positive = deck.positive_letters
    values = list(with_simplest_forms(deck).values)
    index = _index_of(values, positive)
    derived: set[int] = set()
    unread = []
    for text in pasted:
        check_length(text)
        if (expr := card_or_none(text, positive)) is None:
            unread.append(Form(text, LEVELS[0]))
            continue
        if (place := index.place_of(expr)) is None:
            place = len(values)
            derived.add(place)
            values.append(Value(simplest_text(expr, positive), ()))
            check_limits(len(values), 0)
            index = _index_of(values, positive)
        if place in derived and is_simplified(expr):
            # The teacher's own way to write it comes before ours.
            derived.remove(place)
            values[place] = replace(values[place], simplest=text)
        elif not _has(values[place], expr, positive):
            form = Form(text, estimated_level(expr, positive))
            values[place] = replace(values[place], forms=(*values[place].forms, form))
    if unread:
        values.append(Value("", tuple(unread)))
    check_limits(len(values), 0)
    return replace(deck, values=tuple(values))


def with_simplest_forms(deck: Deck) -> Deck:
    """A value that lacks one gets it from its first readable form."""

    def completed(value: Value) -> Value:
        forms = (card_or_none(form.text, deck.positive_letters) for form in value.forms)
        first = next((form for form in forms if form is not None), None)
        if value.simplest.strip() or first is None:
            return value
        return replace(value, simplest=simplest_text(first, deck.positive_letters))

    return replace(deck, values=tuple(map(completed, deck.values)))


def simplest_text(expr: Expr, positive_letters: bool) -> str:
    """The expression itself where it can't be simplified in steps."""
    try:
        return to_text(simplest(expr, positive_letters=positive_letters))
    except Unreadable:
        return to_text(expr)


def estimated_level(expr: Expr, positive_letters: bool) -> int:
    try:
        count = len(steps(expr, positive_letters=positive_letters))
    except Unreadable:
        return LEVELS[-1]
    return LEVELS[sum(count > most for most in _MOST_STEPS)]


def _index_of(values: list[Value], positive: bool) -> ValueIndex:
    return ValueIndex([card_or_none(value.simplest, positive) for value in values], positive)


def _has(value: Value, expr: Expr, positive: bool) -> bool:
    texts = [value.simplest, *(form.text for form in value.forms)]
    return any(card_or_none(text, positive) == expr for text in texts)
