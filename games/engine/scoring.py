"""What a finished match counts for, in every game."""

from collections.abc import Iterable, Sequence
from typing import Any

from games.engine.log import Entry
from games.engine.players import places_by


def counts(entries: Iterable[Entry[Any]]) -> bool:
    """A match that nobody moved in counts for nothing, whatever its time-outs did to the hands."""
    return any(entry.seat is not None for entry in entries)


def places_by_points(points: Sequence[int]) -> tuple[int | None, ...]:
    """The most first, and equal points share a place. Nobody has one until someone scores."""
    return places_by([-own for own in points]) if any(points) else (None,) * len(points)
