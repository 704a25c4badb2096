"""The entries of a log that hold answers, as a live table treats them."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from games.engine.log import Entry
from games.engine.working import Solved


def are_answers_of_others(entries: Iterable[Entry[Any]], seat: int) -> bool:
    events = (event for entry in entries for event in entry.events)
    return all(isinstance(event, Solved) and event.seat != seat for event in events)


def as_a_bots(entry: Entry[Any]) -> Entry[Any]:
    """A pupil who takes their seat back gets neither credit nor blame for its answers."""
    events = (replace(one, by_bot=True) if isinstance(one, Solved) else one for one in entry.events)
    return replace(entry, events=tuple(events))
