"""The log of a match: for each move, the events that followed, with what chance gave."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic, TypeVar

from msgspec import Struct

State = TypeVar("State")
Event = TypeVar("Event")


class Entry(Struct, Generic[Event], frozen=True):
    seat: int | None
    """None for the clock and the teacher."""
    at: int
    events: tuple[Event, ...]


@dataclass
class Draft(Generic[State, Event]):
    """An entry in the making. `state` is the position after the events added so far."""

    state: State
    now: int
    chance: Random
    evolve: Callable[[State, Event, int], State]
    events: list[Event] = field(default_factory=list)
    decimal_sign: str = ","
    """That of the page on which the move was made."""

    def add(self, event: Event) -> None:
        self.events.append(event)
        self.state = self.evolve(self.state, event, self.now)


def replay(
    state: State, entries: Sequence[Entry[Event]], evolve: Callable[[State, Event, int], State]
) -> Iterator[tuple[State, Event, dict[str, int]]]:
    """Each event, after the position before it, and with its place in the log for a record."""
    for number, entry in enumerate(entries):
        for event in entry.events:
            yield state, event, {"ms": entry.at, "entry": number}
            state = evolve(state, event, entry.at)
