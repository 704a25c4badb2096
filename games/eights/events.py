"""What can happen."""

from typing import Literal, TypeAlias

from msgspec import Struct

from games.cards.answer_key import Operation
from games.cards.card import Suit
from games.engine.structs import StoredEvent
from games.engine.working import Solved
from games.learning.diagnosis import Diagnosis

Fault: TypeAlias = Literal["answer", "no-match", "combination", "zero"]
Ending: TypeAlias = Literal["out", "blocked", "time", "teacher"]


class Attempt(Struct, frozen=True, omit_defaults=True):
    """One card, or two and an operation. `answers` are empty where the work is a `Solved`."""

    cards: tuple[int, ...]
    answers: tuple[str, ...]
    op: Operation | None = None


class Played(StoredEvent, frozen=True):
    seat: int
    attempt: Attempt
    top: int = 0
    """Which of the attempt's cards lies on top."""
    named: Suit | None = None


class Missed(StoredEvent, frozen=True):
    """A wrong play."""

    seat: int
    attempt: Attempt
    fault: Fault
    wrong_answers: tuple[int, ...] = ()
    """Which of the attempt's cards were simplified wrongly."""
    diagnoses: tuple[Diagnosis, ...] = ()


class Dismissed(StoredEvent, frozen=True):
    """The player closed the feedback on their wrong play."""

    is_replayed = False

    seat: int


class Drew(StoredEvent, frozen=True):
    seat: int
    card: int
    timed_out: bool = False


class Penalised(StoredEvent, frozen=True):
    seat: int
    card: int


class Reshuffled(StoredEvent, frozen=True):
    stock: tuple[int, ...]


class Passed(StoredEvent, frozen=True):
    seat: int
    timed_out: bool = False
    blocked: bool = False
    """There was nothing to draw."""


class Earned(StoredEvent, frozen=True):
    """The card was right at the first try, so its player may play one more."""

    is_replayed = False

    seat: int
    deadline: int | None = None


class Declined(StoredEvent, frozen=True):
    """The extra card was not played."""

    seat: int
    timed_out: bool = False


class Prolonged(StoredEvent, frozen=True):
    """The turn's clock starts again, since its player is working."""

    is_replayed = False

    deadline: int


class Called(StoredEvent, frozen=True):
    seat: int


class Caught(StoredEvent, frozen=True):
    seat: int
    target: int


class TurnBegan(StoredEvent, frozen=True):
    """Also when a sleeping table wakes."""

    seat: int
    deadline: int | None = None
    asleep: bool = False


class Ended(StoredEvent, frozen=True):
    why: Ending
    places: tuple[int, ...]
    points: tuple[int, ...]


Event: TypeAlias = (
    Played
    | Missed
    | Dismissed
    | Drew
    | Penalised
    | Reshuffled
    | Passed
    | Solved
    | Earned
    | Declined
    | Prolonged
    | Called
    | Caught
    | TurnBegan
    | Ended
)
