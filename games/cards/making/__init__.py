"""Makes decks, from a topic or from a teacher's own values. The same seed gives the same deck."""

from games.cards.making.decks import fill_in, generate
from games.cards.making.topic import Topic
from games.cards.making.topics import TOPICS

__all__ = ["TOPICS", "Topic", "fill_in", "generate"]
