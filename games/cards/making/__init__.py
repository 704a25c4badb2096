"""Makes decks, from a topic or from a teacher's own values. The same seed gives the same deck."""

from games.cards.making.filling.decks import fill_in
from games.cards.making.from_topic import generate

__all__ = ["fill_in", "generate"]
