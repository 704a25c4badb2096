"""What a seat sees of a hand that is worked out: the piles, the cards left, and its marks."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import Literal

from msgspec import Struct

from games.engine.printed import Printed, PrintedMaths
from games.nine_alike.deal import points_for
from games.nine_alike.marks import (
    MOST_MARKS,
    POINTS_A_MARK,
    POINTS_WON_BACK,
    RUN_THAT_MENDS,
    Marks,
    first_missed,
)
from games.nine_alike.seat import Seat


class Pile(Struct, frozen=True, gc=False):
    key: int
    """What nine of them give."""
    simplest: PrintedMaths
    cards: tuple[Printed, ...]
    top: PrintedMaths
    """The form on the latest of them, unless that is the label's."""


class Unworked(Struct, frozen=True, gc=False):
    """A card, or those that came in one swap. It tells nothing of its value."""

    key: Printed
    task: Printed
    text: PrintedMaths
    count: int
    awaits_similar: bool
    """Its steps have been shown, and `task` is a similar card."""


class Mark(Struct, frozen=True, gc=False):
    key: int
    state: Literal["open", "won", "missed"]
    points: int = 0
    quarters: int = 0
    """For a missed one, how far it has come towards being won back."""


def piles_of(own: Seat, values: Sequence[str]) -> tuple[Pile, ...]:
    worked = sorted((held for held in own.hand if not held.task), key=lambda held: held.handle)

    def pile(rank: int, simplest: str) -> Pile:
        cards = [held for held in worked if held.rank == rank]
        top = next((held.text for held in reversed(cards) if held.text != simplest), "")
        return Pile(points_for(rank), simplest, tuple(held.handle for held in cards), top)

    return tuple(pile(rank, simplest) for rank, simplest in enumerate(values))


def unworked_of(own: Seat) -> tuple[Unworked, ...]:
    assert own.sheet
    counts = Counter((held.task, held.text) for held in own.hand if held.task)
    handles = {(held.task, held.text): held.handle for held in own.hand}
    return tuple(
        Unworked(
            key=handles[task, text],
            task=task,
            text=text,
            count=count,
            awaits_similar=own.sheet.task(task).text != text,
        )
        for (task, text), count in counts.items()
    )


def marks_of(marks: Marks) -> tuple[Mark, ...]:
    def mark(at: int, points: int) -> Mark:
        if points == POINTS_A_MARK:
            return Mark(at, "won", points)
        run = marks.run if at == first_missed(marks.won) else 0
        filled = points + POINTS_WON_BACK * run / RUN_THAT_MENDS
        return Mark(at, "missed", points, ceil(4 * filled / POINTS_A_MARK))

    tried = (mark(at, points) for at, points in enumerate(marks.won))
    return (*tried, *(Mark(at, "open") for at in range(len(marks.won), MOST_MARKS)))
