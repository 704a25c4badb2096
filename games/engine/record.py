"""The part of a match record that is the same in every game, and that the exports read.

A record is one round, or has a list of `rounds`. A round has `hands`, by seat, and `moves`.
A move has `seat`, `do`, the number of its `entry` in the log, and `ms`, that entry's table time.
One that is right or wrong has `right`. Where a card does not look the same in every hand, `seen`
has the mover's cards as they saw them. What the move was for another seat is in `other`.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from games.cards.card import Suit

Json: TypeAlias = Mapping[str, Any]

_SYMBOLS = {suit.value: suit.symbol for suit in Suit}


def rounds_of(record: Json) -> Sequence[Json]:
    rounds: Sequence[Json] = record.get("rounds", [record])
    return rounds


def moves_in(part: Json) -> Iterator[Json]:
    """A round's moves, with one for each seat that took part, and nothing of the other's."""
    for move in part["moves"]:
        yield {name: value for name, value in move.items() if name != "other"}
        if "other" in move:
            yield {**move["other"], "entry": move["entry"], "ms": move["ms"]}


def cards_in(move: Json) -> list[str]:
    """As the mover saw them."""
    if "seen" in move:
        return list(move["seen"])
    return [
        card_text(card) for card in ([move["card"]] if "card" in move else move.get("cards", []))
    ]


def card_text(card: Json) -> str:
    return f"{_SYMBOLS[card['suit']]}{card['rank']} {card.get('text', '')}".strip()
