"""Pick the forms that one pupil needs most."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from games.cards.answer_key import AnswerKey, answer_key
from games.cards.card import RANKS, Card, Suit
from games.cards.deck import Deck, Form
from games.cards.forms import levels_off
from games.engine.dealing import level_of
from games.engine.players import Player
from games.engine.settings import Chosen
from games.learning.fitting import ease_of
from games.learning.training import CARDS_IN_A_PRACTICE_ROUND

# What a level too high or too low, and luck, count for beside a mastery from 0 to 1.
A_LEVEL, LUCK = 0.25, 0.15


class Deal(Struct, frozen=True):
    key: AnswerKey
    cards: tuple[Card, ...]


def deal(chosen: Chosen, deck: Deck | None, players: Sequence[Player], chance: Random) -> Deal:
    assert deck is not None
    (player,) = players
    level = level_of(player, deck, chosen)

    def cost(form: Form) -> float:
        off_level = levels_off(form, level)
        return ease_of(form, deck, player.mastery) + A_LEVEL * off_level + LUCK * chance.random()

    # One form of each value, so that no answer comes twice.
    best = [min((cost(f), f.text) for f in value.forms) for value in deck.values if value.forms]
    texts = [text for _cost, text in sorted(best)[:CARDS_IN_A_PRACTICE_ROUND]]
    chance.shuffle(texts)
    corners = chance.sample([(suit, rank) for suit in Suit for rank in RANKS], len(texts))
    cards = (Card(number, *corners[number], text) for number, text in enumerate(texts))
    return Deal(answer_key(deck, set(texts)), tuple(cards))
