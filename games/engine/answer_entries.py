"""The entries of a log that hold answers, as a live table treats them."""

from collections.abc import Iterable
from typing import Any

from games.engine.log import Entry
from games.engine.working import Solved


def are_answers_of_others(entries: Iterable[Entry[Any]], seat: int) -> bool:
    events = (event for entry in entries for event in entry.events)
    return all(isinstance(event, Solved) and event.seat != seat for event in events)
