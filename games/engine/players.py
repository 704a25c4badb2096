"""Those who sit at a table: what they bring to it, what they do and how it goes for them."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Generic, TypeVar

from msgspec import Struct

from games.learning.days import Day, latest_by_deck
from games.learning.diagnosis import Diagnosis
from games.learning.evidence import Evidence
from games.learning.habits import suspected_by
from games.learning.mastery import mastery_after

Move = TypeVar("Move")


class Quota(Struct, frozen=True):
    """How many right first tries an assignment asks for, and how many a pupil has."""

    right: int
    wanted: int

    @property
    def is_met(self) -> bool:
        return self.right >= self.wanted


class Player(Struct, frozen=True):
    """How a match is fitted to the one in a seat."""

    level: int | None = None
    """None plays at the table's level."""
    time_percent: int | None = 100
    """None has no limit."""
    mastery: dict[str, float] = {}
    """For each skill that they have tried, the chance that their next try is right."""
    latest: dict[str, tuple[tuple[int, bool], ...]] = {}
    """By the deck's id, the level of each of their latest tries and whether it was right."""
    suspected: tuple[tuple[str, ...], ...] = ()
    """Groups of mistakes that their answers have not yet told apart."""
    practising: str | None = None
    """The skill that a round of quick practice is to be about."""
    draw: int | None = None
    """The number of the stock's next draw for them. None leaves it to chance."""
    quota: Quota | None = None
    """Set where the round is part of an assignment."""
    tried: dict[str, bool] = {}
    """The forms that they have tried in that assignment, and whether each went right."""

    @classmethod
    def knowing(
        cls, days: Sequence[Day], level: int | None = None, time_percent: int | None = 100
    ) -> "Player":
        """From a pupil's days of tries, the oldest first."""
        return cls(
            level,
            time_percent,
            mastery=mastery_after(days),
            latest=latest_by_deck(days),
            suspected=suspected_by(days),
        )


class Strength(StrEnum):
    WEAK = "weak"
    MEDIUM = "medium"
    STRONG = "strong"


class Plan(Struct, Generic[Move], frozen=True):
    """What a bot means to do, and when."""

    move: Move | None
    """None waits, and looks at the table again."""
    due: int


class Result(Struct, frozen=True):
    places: tuple[int, ...]
    points: tuple[int, ...]


class Glance(Struct, frozen=True):
    """What a teacher who walks past sees of one seat. It holds nothing secret."""

    is_awaited: bool
    """Whether the seat has a move to make."""
    figure: int


class Step(Struct, frozen=True):
    """A line in one seat's history."""

    at: int
    took: int | None
    """How long the player thought, where it was a choice."""
    right: bool | None
    """None where the move is neither right nor wrong."""
    detail: object
    """For the game's own template."""
    diagnoses: tuple[Diagnosis, ...] = ()
    move: int = 0
    """The number of its entry in the log. The engine fills it in, and the tries."""
    tries: tuple[Evidence, ...] = ()


def places_by(standings: Sequence[int]) -> tuple[int, ...]:
    """Places from 1, the lowest standing first. Equal standings share a place."""
    return tuple(1 + sum(other < own for other in standings) for own in standings)
