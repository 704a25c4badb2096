"""The events, which are stored, and the position that they fold to."""

from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.cards.card import Card
from games.engine import working
from games.engine.players import Quota
from games.engine.structs import StoredEvent
from games.learning.diagnosis import Diagnosis
from games.practice.deal import Deal, supply_of


class Answered(StoredEvent, frozen=True):
    """An answer with no second try. Only old logs have it."""

    answer: str
    diagnosis: Diagnosis | None = None
    """None where the answer is right."""

    def as_solved(self, task: working.Task) -> working.Solved:
        return working.Solved(0, task.key, self.answer, self.diagnosis is None, self.diagnosis)


class Turned(StoredEvent, frozen=True):
    """The next of the deal's cards is shown, after an `Answered`."""


class Ended(StoredEvent, frozen=True):
    points: int


Event: TypeAlias = working.Solved | Answered | Turned | Ended


class State(Struct, frozen=True):
    deal: Deal
    sheet: working.Sheet
    shown_at: int = 0
    """When the card or the hint came."""
    points: int | None = None
    """Set when the round is over."""

    @property
    def task(self) -> working.Task:
        return self.sheet.tasks[-1]

    @property
    def card(self) -> Card:
        return self.card_for(self.task)

    @property
    def cards_left(self) -> int:
        return len(self.deal.cards) - len(self.sheet.tasks)

    @property
    def quota(self) -> Quota | None:
        """With this round's right first tries."""
        before = self.deal.quota
        return before and replace(before, right=before.right + self.sheet.right)

    def card_for(self, task: working.Task) -> Card:
        corner = self.deal.cards[(task.key - 1) % len(self.deal.cards)]
        return replace(corner, handle=task.key - 1, text=task.text)


def start(deal: Deal) -> State:
    return _turned(State(deal, working.sheet_for(0, supply_of(deal))), 0)


def evolve(state: State, event: Event, at: int) -> State:
    match event:
        case working.Solved():
            return replace(state, sheet=working.after(state.sheet, event, at), shown_at=at)
        case Answered():
            solved = event.as_solved(state.task)
            sheet = working.after(state.sheet, solved, at)
            # Wrong once was as wrong twice: the steps were shown.
            return replace(state, sheet=sheet if solved.right else working.after(sheet, solved, at))
        case Turned():
            return _turned(state, at)
        case Ended(points):
            return replace(state, points=points)


def _turned(state: State, at: int) -> State:
    sheet = state.sheet
    task = working.Task(len(sheet.tasks) + 1, state.deal.cards[len(sheet.tasks)].text)
    keys = {**sheet.keys, task.text: task.key}
    sheet = replace(sheet, tasks=(*sheet.tasks, task), keys=keys, practice=task.key)
    return replace(state, sheet=sheet, shown_at=at)
