"""Puzzles for a pupil who is waiting: three cards, of which one is not equal to the others."""

from random import Random

from msgspec import Struct

from games.cards.builtin import builtin_deck
from games.cards.deck import Value

DECKS = ("linear", "negatives")
PUZZLES = 8
# Three cards have to fit across a phone.
LONGEST_TEXT = 8


class Option(Struct, frozen=True):
    text: str
    simplest: str
    is_odd: bool


def puzzles(chance: Random) -> list[list[Option]]:
    return [_puzzle(DECKS[number % len(DECKS)], chance) for number in range(PUZZLES)]


def _puzzle(deck_id: str, chance: Random) -> list[Option]:
    values = [value for value in builtin_deck(deck_id).values if len(_short_forms(value)) > 1]
    alike, odd = chance.sample(values, 2)
    options = [
        Option(text, alike.simplest, False) for text in chance.sample(_short_forms(alike), 2)
    ]
    options.append(Option(chance.choice(_short_forms(odd)), odd.simplest, True))
    chance.shuffle(options)
    return options


def _short_forms(value: Value) -> list[str]:
    return [form.text for form in value.forms if len(form.text) <= LONGEST_TEXT]
