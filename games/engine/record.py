"""The part of a match record that is the same in every game, and that the exports read.

A record is one round, or has a list of `rounds`. A round has `hands`, by seat, and `moves`.
A move has `seat`, `do` and `ms`, the table time of its entry in the log.
"""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from games.cards.card import Suit

Json: TypeAlias = Mapping[str, Any]

_SYMBOLS = {suit.value: suit.symbol for suit in Suit}


def rounds_of(record: Json) -> Sequence[Json]:
    rounds: Sequence[Json] = record.get("rounds", [record])
    return rounds


def cards_in(move: Json) -> list[str]:
    """As the mover saw them. Where each sees a card in a form of their own, that is in `seen`."""
    cards = [move["card"]] if "card" in move else move.get("cards") or move.get("gives", [])
    texts = move.get("seen") or [card.get("text", "") for card in cards]
    return [
        f"{_SYMBOLS[card['suit']]}{card['rank']} {text}".strip()
        for card, text in zip(cards, texts, strict=True)
    ]
