"""Puzzles for a pupil who is waiting: three cards, of which one is not equal to the others."""

from functools import cache
from random import Random

from msgspec import Struct

from games.cards.builtin import builtin_deck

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
    forms = _short_forms(deck_id)
    alike, odd = chance.sample(list(forms), 2)
    options = [Option(text, alike, False) for text in chance.sample(forms[alike], 2)]
    options.append(Option(chance.choice(forms[odd]), odd, True))
    chance.shuffle(options)
    return options


@cache
def _short_forms(deck_id: str) -> dict[str, list[str]]:
    """By the simplest form, of the values that have at least two."""
    short = {
        value.simplest: [form.text for form in value.forms if len(form.text) <= LONGEST_TEXT]
        for value in builtin_deck(deck_id).values
    }
    return {simplest: texts for simplest, texts in short.items() if len(texts) > 1}
