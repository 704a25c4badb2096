"""The events, which are stored, and the position that they fold to."""

from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.cards.card import Card
from games.engine.structs import StoredEvent
from games.learning.diagnosis import Diagnosis
from games.practice.deal import Deal


class Answered(StoredEvent, frozen=True):
    answer: str
    diagnosis: Diagnosis | None = None
    """None where the answer is right."""


class Turned(StoredEvent, frozen=True):
    """The next card is shown."""


class Ended(StoredEvent, frozen=True):
    points: int


Event: TypeAlias = Answered | Turned | Ended


class State(Struct, frozen=True):
    deal: Deal
    answers: tuple[Answered, ...] = ()
    number: int = 0
    shown_at: int = 0
    points: int | None = None
    """Set when the round is over."""

    @property
    def card(self) -> Card:
        return self.deal.cards[self.number]

    @property
    def is_answered(self) -> bool:
        return len(self.answers) > self.number


def evolve(state: State, event: Event, at: int) -> State:
    match event:
        case Answered():
            return replace(state, answers=(*state.answers, event))
        case Turned():
            return replace(state, number=state.number + 1, shown_at=at)
        case Ended(points):
            return replace(state, points=points)
