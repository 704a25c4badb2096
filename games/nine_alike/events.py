"""What can happen. These are stored: a name or a field stays, and a new field has a default."""

from typing import Literal, TypeAlias

from msgspec import Struct

from games.learning.diagnosis import Diagnosis
from games.nine_alike.deal import Hands

Attempt: TypeAlias = Literal["offer", "take", "stop"]
RoundEnding: TypeAlias = Literal["stop", "time", "teacher"]
Ending: TypeAlias = Literal["target", "blank", "teacher"]


class _Event(Struct, frozen=True, omit_defaults=True, tag_field="is", tag=str.lower):
    pass


class Dealt(_Event, frozen=True):
    dealer: int
    hands: Hands


class Started(_Event, frozen=True):
    seat: int | None = None
    """None for the countdown."""


class Offered(_Event, frozen=True):
    seat: int
    cards: tuple[int, ...]
    by_table: bool = False
    """On behalf of a player who is away."""


class Withdrew(_Event, frozen=True):
    seat: int


class Side(Struct, frozen=True, array_like=True):
    """One player's half of a swap."""

    seat: int
    gives: tuple[int, ...]
    faces: tuple[int, ...]
    """What the cards that come in return look like in this hand."""


class Swapped(_Event, frozen=True):
    taker: Side
    maker: Side


class Missed(_Event, frozen=True):
    """A mixed offer or take, or a false STOP."""

    seat: int
    attempt: Attempt
    cards: tuple[int, ...]
    paused_until: int | None = None
    diagnoses: tuple[Diagnosis, ...] = ()


class Left(_Event, frozen=True):
    seat: int


class Stayed(_Event, frozen=True):
    seat: int


class Scored(_Event, frozen=True):
    why: RoundEnding
    points: tuple[int, ...]
    seat: int | None = None
    """Who called STOP."""


class Ended(_Event, frozen=True):
    why: Ending
    places: tuple[int, ...]


Event: TypeAlias = (
    Dealt | Started | Offered | Withdrew | Swapped | Missed | Left | Stayed | Scored | Ended
)
