"""A playing card. It carries what is printed on it, and nothing of what that is worth."""

from enum import StrEnum

from msgspec import Struct

from games.kinds.faces import face_id, has_face, maths_of
from games.messages import gettext_noop as _

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")


class Suit(StrEnum):
    SPADES = "spades"
    HEARTS = "hearts"
    CLUBS = "clubs"
    DIAMONDS = "diamonds"

    @property
    def symbol(self) -> str:
        return _SYMBOLS[self]

    @property
    def label(self) -> str:
        return _LABELS[self]


_SYMBOLS = dict(zip(Suit, "♠♥♣♦", strict=True))
_LABELS = dict(zip(Suit, (_("spades"), _("hearts"), _("clubs"), _("diamonds")), strict=True))


class Card(Struct, frozen=True, array_like=True, gc=False):
    handle: int
    """What a move calls the card. It is drawn by lot, so it says nothing about it."""
    suit: Suit
    rank: str
    text: str = ""

    def __str__(self) -> str:
        return f"{self.rank}{self.suit.symbol} {self.text}".strip()

    def for_record(self) -> dict[str, str]:
        corner = {"suit": self.suit.value, "rank": self.rank}
        if has_face(self.text):
            return corner | {"text": maths_of(self.text), "face": face_id(self.text)}
        return corner | {"text": self.text} if self.text else corner
