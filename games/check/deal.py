"""One pupil's cards."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from games.cards.answer_key import AnswerKey
from games.cards.card import RANKS, Card, Suit
from games.cards.deck import Deck
from games.check.patterns import cards_for, patterns_of
from games.engine.players import Player
from games.engine.settings import Chosen, number_in

SECONDS = 300


class Deal(Struct, frozen=True):
    key: AnswerKey
    cards: tuple[Card, ...]
    seconds: int | None = SECONDS
    """None has no limit."""
    waits: bool = False
    """Whether it stays open after it is handed in, so that no answer gets out while others work."""


def deal(chosen: Chosen, deck: Deck | None, players: Sequence[Player], chance: Random) -> Deal:
    """A check on its own. The level is the same for everyone, and mixed unless one is named."""
    assert deck is not None
    (player,) = players
    patterns = patterns_of(deck, number_in(chosen["level"]))
    return deal_of(deck, cards_for(patterns, str(chance.random()), is_after=False), player)


def deal_of(deck: Deck, texts: Sequence[str], player: Player, *, waits: bool = False) -> Deal:
    found = {f.text: v.simplest for v in deck.values for f in v.forms if f.text in texts}
    simplest = tuple(dict.fromkeys(found.values()))
    values = {
        text: simplest.index(value) for form, value in found.items() for text in (form, value)
    }
    # A record gives every card a corner. These mean nothing.
    suits = list(Suit)
    cards = (Card(n, suits[n % len(suits)], RANKS[n], text) for n, text in enumerate(texts))
    seconds = player.time_percent and SECONDS * player.time_percent // 100
    return Deal(AnswerKey(simplest, values).with_kind(deck.kind), tuple(cards), seconds, waits)
