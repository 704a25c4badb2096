"""What a player can ask to do. Cards are named by their handles."""

from typing import TypeAlias

from games.engine.structs import SentMove
from games.engine.working import Solve


class Start(SentMove, frozen=True):
    pass


class Offer(SentMove, frozen=True):
    cards: tuple[int, ...]


class Withdraw(SentMove, frozen=True):
    pass


class Take(SentMove, frozen=True):
    offer: int
    cards: tuple[int, ...]


class Stop(SentMove, frozen=True):
    pass


class Stay(SentMove, frozen=True):
    """A sign of life from a player who is thinking, or has come back."""


class Dismiss(SentMove, frozen=True):
    """The feedback has been read, and is closed on all the player's devices."""


Move: TypeAlias = Start | Offer | Withdraw | Take | Stop | Stay | Dismiss | Solve
