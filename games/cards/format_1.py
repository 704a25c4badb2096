"""Deck files whose expressions may be in the notation of format 1."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.algebra.reading.format_1 import respelled
from games.cards.card_text import card_or_none
from games.cards.deck import LONGEST_TEXT, Deck, Value
from games.kinds import DeckKind
from games.kinds.faces import has_face


def reads_alike(deck: Deck) -> bool:
    """Whether format 1 would give every card the same meaning."""
    texts = (text for v in deck.values for text in (v.simplest, *(f.text for f in v.forms)))
    return all(not has_face(text) and respelled(text) == text for text in texts)


def card_text(text: str) -> str:
    """A draft's line of prose can be too long to space out, and is no card anyway."""
    return spelled if len(spelled := respelled(text)) <= LONGEST_TEXT else text


def value_in(value: Value, kind: DeckKind, *, says_format_1: bool) -> Value:
    """A file can be old, new, or old with lines added. A card keeps the value that it is under.

    Where that settles nothing, only a file that says format 1 is read the old way.
    """

    def chosen(text: str, equals: Sequence[str]) -> str:
        if (old := card_text(text)) == text:
            return text
        readings = (old, text) if says_format_1 else (text, old)
        fitting = (one for one in readings for other in equals if are_equal(one, other))
        return next(fitting, readings[0])

    def are_equal(one: str, other: str) -> bool:
        left, right = (card_or_none(text, kind) for text in (one, other))
        return bool(left and right and kind.surely_alike(left, right))

    clear = next(([f.text] for f in value.forms if respelled(f.text) == f.text), [])
    simplest = chosen(value.simplest, clear)
    forms = (replace(form, text=chosen(form.text, [simplest])) for form in value.forms)
    return Value(simplest, tuple(forms))
