"""What can happen. These are stored: a name or a field stays, and a new field has a default."""

from typing import Literal, TypeAlias

from msgspec import Struct

from games.cards.answer_key import Operation
from games.cards.card import Suit
from games.learning.diagnosis import Diagnosis

Fault: TypeAlias = Literal["answer", "no-match", "combination", "zero"]
Ending: TypeAlias = Literal["out", "blocked", "time", "teacher"]


class _Event(Struct, frozen=True, omit_defaults=True, tag_field="is", tag=str.lower):
    pass


class Attempt(Struct, frozen=True, omit_defaults=True):
    """One card, or two and an operation, with the work shown for each."""

    cards: tuple[int, ...]
    answers: tuple[str, ...]
    op: Operation | None = None


class Played(_Event, frozen=True):
    seat: int
    attempt: Attempt
    top: int = 0
    """Which of the attempt's cards lies on top."""
    named: Suit | None = None


class Missed(_Event, frozen=True):
    """A wrong play."""

    seat: int
    attempt: Attempt
    fault: Fault
    wrong_answers: tuple[int, ...] = ()
    """Which of the attempt's cards were simplified wrongly."""
    diagnoses: tuple[Diagnosis, ...] = ()


class Drew(_Event, frozen=True):
    seat: int
    card: int
    timed_out: bool = False


class Penalised(_Event, frozen=True):
    seat: int
    card: int


class Reshuffled(_Event, frozen=True):
    stock: tuple[int, ...]


class Passed(_Event, frozen=True):
    seat: int
    timed_out: bool = False
    blocked: bool = False
    """There was nothing to draw."""


class Called(_Event, frozen=True):
    seat: int


class Caught(_Event, frozen=True):
    seat: int
    target: int


class TurnBegan(_Event, frozen=True):
    """Also when a sleeping table wakes."""

    seat: int
    deadline: int | None = None
    asleep: bool = False


class Ended(_Event, frozen=True):
    why: Ending
    places: tuple[int, ...]
    points: tuple[int, ...]


Event: TypeAlias = (
    Played | Missed | Drew | Penalised | Reshuffled | Passed | Called | Caught | TurnBegan | Ended
)
