"""What the processes that hold the same table know of each other."""

import time
from dataclasses import dataclass, field
from datetime import datetime


@dataclass(frozen=True)
class Reading:
    """A table's clock at a moment of this process's `time.monotonic`."""

    ms: int
    taken: float
    is_running: bool

    @property
    def now(self) -> int:
        return self.at(time.monotonic())

    def at(self, moment: float) -> int:
        run = max(moment - self.taken, 0) if self.is_running else 0
        return self.ms + round(run * 1000)


@dataclass(frozen=True)
class Presence:
    """What this process says of a table."""

    seats: frozenset[int]
    setbacks: int
    """How often a move could not be stored here."""
    clock: Reading | None
    """Only the keeper gives it."""


@dataclass(frozen=True)
class Peer:
    """Another process at a table."""

    process: str
    written: datetime
    said: Presence = field(compare=False)


@dataclass(frozen=True)
class Company:
    """The process that has held a table longest is its keeper, and runs its clock and its bots."""

    peers: tuple[Peer, ...] = ()
    """The senior first."""
    is_keeper: bool = False
