"""The 52 cards of a match, on paper."""

from random import Random

from games.cards.card import RANKS, Suit
from games.cards.deck import Deck
from games.eights.deal import deal
from games.eights.rules import PRESETS
from games.engine.paper import Answer, Pack, PaperCard
from games.engine.players import Player


def pack(deck: Deck | None, level: str, players: int, chance: Random) -> Pack:
    # Any number of players use the same cards.
    dealt = deal({**PRESETS["classic"].chosen, "level": level}, deck, [Player()], chance)
    in_order = sorted(dealt.cards, key=lambda c: (list(Suit).index(c.suit), RANKS.index(c.rank)))
    cards = tuple(PaperCard(card.text, card.rank, card.suit) for card in in_order)
    answers = (
        Answer(simplest, tuple(card for card in cards if dealt.key.alike(card.text, simplest)))
        for simplest in dealt.key.simplest
    )
    return Pack(cards, tuple(answers))
