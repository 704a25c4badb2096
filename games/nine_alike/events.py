"""What can happen."""

from typing import Literal, TypeAlias

from msgspec import Struct

from games.engine.structs import StoredEvent
from games.engine.working import Solved
from games.learning.diagnosis import Diagnosis
from games.nine_alike.deal import Hands

Attempt: TypeAlias = Literal["offer", "take", "stop"]
RoundEnding: TypeAlias = Literal["stop", "time", "teacher"]
Ending: TypeAlias = Literal["target", "blank", "teacher"]


class Dealt(StoredEvent, frozen=True):
    dealer: int
    hands: Hands
    values: tuple[str, ...] = ()
    """Where cards are worked out: each rank's simplest form, and what each hand's cards show."""
    texts: tuple[tuple[str, ...], ...] = ()


class Started(StoredEvent, frozen=True):
    seat: int | None = None
    """None for the countdown."""


class Offered(StoredEvent, frozen=True):
    seat: int
    cards: tuple[int, ...]
    by_table: bool = False
    """On behalf of a player who is away."""


class Withdrew(StoredEvent, frozen=True):
    seat: int


class Side(Struct, frozen=True, array_like=True, omit_defaults=True):
    """One player's half of a swap."""

    seat: int
    gives: tuple[int, ...]
    faces: tuple[int, ...]
    """What the cards that come in return look like in this hand."""
    text: str = ""
    """Where cards are worked out, the one form that they all show."""


class Swapped(StoredEvent, frozen=True):
    taker: Side
    maker: Side


class Missed(StoredEvent, frozen=True):
    """A mixed offer or take, or a false STOP."""

    seat: int
    attempt: Attempt
    cards: tuple[int, ...]
    paused_until: int | None = None
    diagnoses: tuple[Diagnosis, ...] = ()


class Dismissed(StoredEvent, frozen=True):
    """The player closed the feedback on their wrong play."""

    is_replayed = False

    seat: int


class Left(StoredEvent, frozen=True):
    seat: int


class Stayed(StoredEvent, frozen=True):
    is_replayed = False

    seat: int


class Scored(StoredEvent, frozen=True):
    why: RoundEnding
    points: tuple[int, ...]
    seat: int | None = None
    """Who called STOP."""
    marks: tuple[int, ...] = ()
    """How many of each seat's points are for right answers."""


class Ended(StoredEvent, frozen=True):
    why: Ending
    places: tuple[int, ...]


Event: TypeAlias = (
    Dealt
    | Started
    | Offered
    | Withdrew
    | Swapped
    | Solved
    | Missed
    | Dismissed
    | Left
    | Stayed
    | Scored
    | Ended
)
