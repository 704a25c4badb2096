"""Decks of thirteen values for tests that name cards, which the built-in decks may change."""

from functools import cache
from pathlib import Path

from games.cards.builtin import builtin_deck
from games.cards.deck_file import read_deck

FIXED_DECKS = ("linear", "quadratics", "powers", "negatives", "fractions")


@cache
def fixed_deck(name):
    return read_deck((Path(__file__).parent / "decks" / f"{name}.txt").read_bytes(), name)


def deck_named(name):
    return fixed_deck(name) if name in FIXED_DECKS else builtin_deck(name)
