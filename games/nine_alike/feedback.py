"""Cards with what they are worth, and why some were not alike."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from games.cards.card import RANKS
from games.nine_alike.deal import Deal
from games.nine_alike.events import Attempt
from games.nine_alike.seat import Held, Miss


class Worked(Struct, frozen=True):
    """A card as its holder saw it, with its simplest form. A plain card has only its rank."""

    rank: str
    text: str
    simplest: str


class Feedback(Struct, frozen=True):
    at: int
    attempt: Attempt
    pair: tuple[Worked, ...]
    """Two cards that differ. Showing all would sort the hand for a pupil who guesses."""


def worked(deal: Deal, seat: int, cards: Iterable[Held]) -> tuple[Worked, ...]:
    return tuple(
        Worked(RANKS[held.rank], deal.text(seat, held.rank, held.face), deal.simplest(held.rank))
        for held in cards
    )


def feedback_on(miss: Miss, deal: Deal, seat: int) -> Feedback:
    counts = Counter(held.rank for held in miss.cards)
    commonest_first = sorted(miss.cards, key=lambda held: (-counts[held.rank], held.rank))
    pair = commonest_first[0], commonest_first[-1]
    return Feedback(miss.at, miss.attempt, worked(deal, seat, pair))
