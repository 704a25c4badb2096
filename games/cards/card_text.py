"""What a card can carry: maths that has a value, and how much room there is for it."""

from functools import lru_cache

from games.algebra import Extent, Unreadable
from games.kinds import DeckKind
from games.kinds.kind import Maths

# In em. A form that fits the corner can be read in a fanned hand on a phone.
CORNER = Extent(width=7.5, height=2.8)
CARD = Extent(width=11, height=5)

# A deck has hundreds of cards, so each gets a small part of the work allowed for one answer.
WORK_FOR_A_CARD = 6000


def fits(size: Extent, room: Extent) -> bool:
    return size.width <= room.width and size.height <= room.height


@lru_cache(maxsize=8192)
def read_card(text: str, kind: DeckKind) -> Maths:
    """Raises `Unreadable`."""
    card = kind.parse(text)
    kind.check_value(card, WORK_FOR_A_CARD)
    return card


def card_or_none(text: str, kind: DeckKind) -> Maths | None:
    try:
        return read_card(text, kind)
    except Unreadable:
        return None
