"""Makes decks, from a topic or from a teacher's own values. The same seed gives the same deck."""

from games.cards.making.filling.decks import fill_in, generate
from games.cards.making.filling.topic import Topic
from games.cards.making.filling.shapes import TOPICS

__all__ = ["TOPICS", "Topic", "fill_in", "generate"]
