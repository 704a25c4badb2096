"""A deck as a file."""

import tomllib

from games.cards.deck import LEVELS, Deck, Form, Value


def read_deck(deck_id: str, text: str) -> Deck:
    data = tomllib.loads(text)
    values = tuple(
        Value(
            value["simplest"],
            tuple(Form(form, level) for level in LEVELS for form in value[f"level{level}"]),
        )
        for value in data["value"]
    )
    return Deck(deck_id, data["title"], values)
