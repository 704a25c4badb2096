"""The events, which are stored, and the position that they fold to."""

from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.check.deal import Deal
from games.engine.structs import StoredEvent
from games.learning.diagnosis import Diagnosis


class Begun(StoredEvent, frozen=True):
    pass


class Marked(StoredEvent, frozen=True):
    """The one answer to a card."""

    task: int
    """Counts the cards from 1."""
    answer: str
    right: bool
    diagnosis: Diagnosis | None = None
    is_unfinished: bool = False
    """Half done or not in the form asked for. A lesson would have asked again."""

    @property
    def mistakes(self) -> tuple[str, ...]:
        return self.diagnosis.mistakes if self.diagnosis else ()


class Stopped(StoredEvent, frozen=True):
    """No more answers are taken."""

    is_time_up: bool = False


class Ended(StoredEvent, frozen=True):
    pass


Event: TypeAlias = Begun | Marked | Stopped | Ended


class State(Struct, frozen=True):
    deal: Deal
    has_begun: bool = False
    answers: dict[int, Marked] = {}
    """By task, the latest last."""
    last_at: int = 0
    """When the pupil began or last answered."""
    stopped: Stopped | None = None
    has_ended: bool = False

    @property
    def is_working(self) -> bool:
        return self.has_begun and not (self.stopped or self.has_ended)

    @property
    def right(self) -> int:
        return sum(one.right for one in self.answers.values())

    def is_open(self, task: int) -> bool:
        return self.is_working and 0 < task <= len(self.deal.cards) and task not in self.answers

    def text_of(self, task: int) -> str:
        return self.deal.cards[task - 1].text


def start(deal: Deal) -> State:
    return State(deal)


def evolve(state: State, event: Event, at: int) -> State:
    match event:
        case Begun():
            return replace(state, has_begun=True, last_at=at)
        case Marked():
            return replace(state, answers={**state.answers, event.task: event}, last_at=at)
        case Stopped():
            return replace(state, stopped=event)
        case Ended():
            return replace(state, has_ended=True)
