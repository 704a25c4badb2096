"""A match at one move, from one seat or with all hands open."""

from bisect import bisect_left
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from games.engine.match import Match
from games.engine.players import Step
from games.engine.structs import StoredEvent
from games.engine.working import Solved


@dataclass(frozen=True)
class OpenSeat:
    number: int
    view: Any
    chances: object


@dataclass(frozen=True)
class Frame:
    """The position before a move, and what was then done. The last frame has no move."""

    asked: int
    """The number of an entry in the log, as are the next four and the wrong plays."""
    number: int
    """The first from there on that is replayed."""
    last: int
    earlier: int | None
    later: int | None
    moves_before: int
    moves: int
    at: int
    mover: int | None
    seats: list[OpenSeat]
    steps: list[tuple[int, Step]]
    """What the move meant for the open seats."""
    after: Any
    """The first open seat's view after the move, which tells what the whole table saw."""
    wrong_before: int | None
    wrong_after: int | None


def frame_of(
    match: Match, number: int, open_seats: list[int], bot_moves: Collection[int] = ()
) -> Frame:
    """Wrong plays, like hands, are known of the open seats alone. A stand-in's are passed over."""
    game, last = match.game, len(match.entries)
    moves = [
        index
        for index, entry in enumerate(match.entries)
        if any(_is_shown(event, open_seats) for event in entry.events)
    ]
    numbers = [*moves, last]
    place = bisect_left(numbers, min(number, last))
    asked, number = min(number, last), numbers[place]
    before, steps, wrong = None, [], []
    for index, entry, state, event in match.walk():
        if entry.seat in open_seats and index not in bot_moves:
            step = game.step(state, event, entry.at, entry.seat)
            wrong += [index] if step and step.right is False else []
        if index == number:
            before = state if before is None else before
            found = ((seat, game.step(state, event, entry.at, seat)) for seat in open_seats)
            steps += [(seat, step) for seat, step in found if step]

    shown = match.entries[number] if number < last else None
    before = after = match.state if before is None else before
    if shown:
        for event in shown.events:
            after = game.evolve(after, event, shown.at)
    return Frame(
        asked=asked,
        number=number,
        last=last,
        earlier=numbers[place - 1] if place else None,
        later=numbers[place + 1] if shown else None,
        moves_before=place,
        moves=len(moves),
        at=shown.at if shown else match.last_at,
        mover=shown.seat if shown else None,
        seats=[OpenSeat(s, game.view(before, s), game.chances(before, s)) for s in open_seats],
        steps=steps,
        after=game.view(after, open_seats[0]),
        wrong_before=max((index for index in wrong if index < number), default=None),
        wrong_after=min((index for index in wrong if index > number), default=None),
    )


def _is_shown(event: StoredEvent, open_seats: list[int]) -> bool:
    """The others' answers are most of a match, and leave nothing to see."""
    return event.seat in open_seats if isinstance(event, Solved) else event.is_replayed
