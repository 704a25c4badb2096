"""The entries of a log that hold answers, as a live table treats them."""

from typing import Any

from msgspec.structs import replace

from games.engine.game import AnyGame
from games.engine.log import Entry
from games.engine.working import Solved


def is_news_to_others(game: AnyGame, entry: Entry[Any], before: Any, after: Any) -> bool:
    """Most answers are not, so no view need be built for the other seats."""
    if entry.seat is None or not all(isinstance(event, Solved) for event in entry.events):
        return True
    return game.seen_by_others(before, entry.seat) != game.seen_by_others(after, entry.seat)


def as_a_bots(entry: Entry[Any]) -> Entry[Any]:
    """A pupil who takes their seat back gets neither credit nor blame for its answers."""
    events = (replace(one, by_bot=True) if isinstance(one, Solved) else one for one in entry.events)
    return replace(entry, events=tuple(events))
