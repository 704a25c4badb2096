"""What a card can carry: an expression that has a value, and how much room there is for it."""

from functools import lru_cache

from games.algebra import Expr, Extent, Unreadable, extent, parse
from games.algebra.comparing.equivalence import Question

# In em. A form that fits the corner can be read in a fanned hand on a phone.
CORNER = Extent(width=7.5, height=2.8)
CARD = Extent(width=11, height=5)

# A deck has hundreds of cards, so each gets a small part of the work allowed for one answer.
WORK_FOR_A_CARD = 6000


def fits(expr: Expr, room: Extent) -> bool:
    size = extent(expr)
    return size.width <= room.width and size.height <= room.height


@lru_cache(maxsize=8192)
def read_card(text: str, positive_letters: bool) -> Expr:
    """Raises `Unreadable`."""
    expr = parse(text)
    question = Question([expr], positive_letters)
    question.budget.left = WORK_FOR_A_CARD
    question.check_common_value(list(question.cases()))
    return expr


def card_or_none(text: str, positive_letters: bool) -> Expr | None:
    try:
        return read_card(text, positive_letters)
    except Unreadable:
        return None
