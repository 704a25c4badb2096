"""The part of a deal that runs in the worker for deals, and so imports no Django."""

import os
from collections.abc import Sequence
from random import SystemRandom

import msgspec

from games.cards.deck import Deck
from games.cards.sections import in_sections
from games.engine.players import Player
from games.engine.settings import Chosen
from games.registry import GAMES

BITS, FETCHED_AT_A_TIME = 64, 64
BITS_OF_A_FLOAT = 53
MOST_STOCKS_KEPT = 32

_stocks: dict[str, Deck] = {}


def deal_json(
    game_id: str,
    chosen: Chosen,
    deck_json: str,
    players: Sequence[Player],
    sections: Sequence[str] = (),
    digest: str | None = None,
) -> str:
    """A stock is named by its digest, and kept. Empty if it has to be sent along first."""
    deck = msgspec.json.decode(deck_json, type=Deck) if deck_json else None
    if digest:
        if not (deck := _stocks.pop(digest, deck)):
            return ""
        _stocks[digest] = deck
        if len(_stocks) > MOST_STOCKS_KEPT:
            del _stocks[next(iter(_stocks))]
    deck = deck and in_sections(deck, tuple(sections))
    deal = GAMES[game_id].deal(chosen, deck, players, DealersChance())
    return msgspec.json.encode(deal).decode()


class DealersChance(SystemRandom):
    """A deal needs thousands of numbers, and `SystemRandom` makes a system call for each."""

    def __init__(self) -> None:
        super().__init__()
        self._numbers: list[int] = []

    def getrandbits(self, k: int) -> int:
        if k > BITS:
            return super().getrandbits(k)
        if not self._numbers:
            self._numbers = list(memoryview(os.urandom(FETCHED_AT_A_TIME * BITS // 8)).cast("Q"))
        return self._numbers.pop() >> (BITS - k)

    def random(self) -> float:
        return self.getrandbits(BITS_OF_A_FLOAT) / (1 << BITS_OF_A_FLOAT)
