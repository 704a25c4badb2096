"""One player's cards, offer and score."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from games.learning.diagnosis import Diagnosis
from games.nine_alike.events import Attempt, Side
from games.nine_alike.rules import HAND_SIZE


class Held(Struct, frozen=True, gc=False):
    """A card in a hand. Its handle and face are new in each hand, so it cannot be followed."""

    handle: int
    """Counts the cards that this seat has been given."""
    card: int
    face: int

    @property
    def rank(self) -> int:
        return self.card // HAND_SIZE


class Standing(Struct, frozen=True, gc=False):
    """An offer that can be taken."""

    number: int
    cards: tuple[int, ...]
    at: int


class Miss(Struct, frozen=True, gc=False):
    at: int
    attempt: Attempt
    cards: tuple[Held, ...]
    diagnoses: tuple[Diagnosis, ...]
    paused_ms: int
    lost_offer: bool


class Seat(Struct, frozen=True, gc=False):
    hand: tuple[Held, ...] = ()
    next_handle: int = 0
    total: int = 0
    offer: Standing | None = None
    fresh: tuple[int, ...] = ()
    """The cards from the last swap."""
    matched: frozenset[int] = frozenset()
    """The cards that have been offered together with their like."""
    miss: Miss | None = None
    paused_until: int | None = None
    moved_at: int = 0
    is_away: bool = False

    def held(self, handles: Iterable[int]) -> tuple[Held, ...]:
        """Those of the cards that are in the hand."""
        by_handle = {held.handle: held for held in self.hand}
        return tuple(by_handle[handle] for handle in handles if handle in by_handle)

    def dealt(self, cards: Sequence[int]) -> "Seat":
        numbered = enumerate(cards, self.next_handle)
        hand = tuple(Held(handle, card, card % HAND_SIZE) for handle, card in numbered)
        return Seat(hand, self.next_handle + len(hand), self.total, is_away=self.is_away)

    def swapped(self, side: Side, gets: Sequence[Held]) -> "Seat":
        """The new cards take the places of the old, so the rest of the hand lies still."""
        fresh = range(self.next_handle, self.next_handle + len(gets))
        instead = {
            given: Held(handle, got.card, face)
            for given, handle, got, face in zip(side.gives, fresh, gets, side.faces, strict=True)
        }
        keeps_offer = self.offer is not None and instead.keys().isdisjoint(self.offer.cards)
        return replace(
            self,
            hand=tuple(instead.get(held.handle, held) for held in self.hand),
            next_handle=fresh.stop,
            offer=self.offer if keeps_offer else None,
            fresh=tuple(fresh),
        )


def are_alike(cards: Iterable[Held]) -> bool:
    return len({held.rank for held in cards}) == 1
