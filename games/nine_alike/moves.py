"""What a player can ask to do. Cards are named by their handles."""

from typing import TypeAlias

from msgspec import Struct


class _Move(Struct, frozen=True, forbid_unknown_fields=True, tag_field="do", tag=str.lower):
    pass


class Start(_Move, frozen=True):
    pass


class Offer(_Move, frozen=True):
    cards: tuple[int, ...]


class Withdraw(_Move, frozen=True):
    pass


class Take(_Move, frozen=True):
    offer: int
    cards: tuple[int, ...]


class Stop(_Move, frozen=True):
    pass


class Stay(_Move, frozen=True):
    """A sign of life from a player who is thinking, or has come back."""


Move: TypeAlias = Start | Offer | Withdraw | Take | Stop | Stay
