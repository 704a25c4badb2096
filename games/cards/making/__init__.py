"""Makes decks, from a topic or from a teacher's own cards. The same seed gives the same deck."""

from random import Random

from games.cards.deck import Deck, is_mostly_bare
from games.cards.making.filling import decks
from games.cards.making.from_topic import generate
from games.cards.making.varying import more_like

__all__ = ["fill_in", "generate"]


def fill_in(deck: Deck, chance: Random) -> Deck:
    """Bare values get forms made for them. A deck of exercises gets more like its own."""
    return decks.fill_in(deck, chance) if is_mostly_bare(deck) else more_like(deck, chance)
