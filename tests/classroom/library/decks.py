"""Small decks, which are quick to check."""

from games.cards.deck import Deck, Form, Value
from games.cards.deck_file import read_deck

READY = Deck(
    "",
    "Sums",
    tuple(
        Value(str(n), tuple(Form(f"{n + level}-{level}", level) for level in (1, 2, 3)))
        for n in range(1, 14)
    ),
)
DRAFT = read_deck(
    """
    title: Brackets
    value: 2x+2
      level 1: 2(x+1); x+x+2
    value: 2x
      level 2: 3x-x
    """
)


def outline(stored):
    """Each value's forms, with their levels."""
    return {
        value.simplest: [f"{form.text} @{form.level}" for form in value.forms]
        for value in stored.deck.values
    }
