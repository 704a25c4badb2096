"""A game as cards to cut out."""

from msgspec import Struct

from games.cards.card import Suit


class PaperCard(Struct, frozen=True):
    text: str = ""
    rank: str = ""
    suit: Suit | None = None
    """None where the card shows only its expression."""


class Answer(Struct, frozen=True):
    """A line in the answer key: the cards that have one value."""

    simplest: str
    cards: tuple[PaperCard, ...]
    points: int | None = None


class Pack(Struct, frozen=True):
    cards: tuple[PaperCard, ...]
    answers: tuple[Answer, ...]
    """Empty for plain cards."""
    players: int | None = None
    """None where one pack does for any number of players."""
