"""What the pupil sees: the cards once the time runs, and no verdict until the check has ended."""

from random import Random
from typing import Literal

from msgspec import Struct

from games.cards.answer_key import AnswerKey
from games.check.referee import Begin, Move
from games.check.state import State
from games.engine import working
from games.engine.players import Plan, Strength

BOTS_SLIP = {Strength.WEAK: 0.4, Strength.MEDIUM: 0.15, Strength.STRONG: 0}
MS_TO_THINK = (10_000, 25_000)


class Stage(Struct, frozen=True):
    name: Literal["waiting", "working", "handed-in", "time-up", "ended"]
    cards: int
    seconds: int | None

    @property
    def minutes(self) -> float:
        return (self.seconds or 0) / 60


class Mark(Struct, frozen=True):
    key: int
    is_answered: bool


class Answered(Struct, frozen=True):
    key: int


class Ending(Struct, frozen=True):
    right: int
    cards: int


class View(Struct, frozen=True):
    stage: Stage
    marks: tuple[Mark, ...]
    tasks: tuple[working.OpenTask, ...]
    answered: Answered | None
    ending: Ending | None


def view(state: State, seat: int) -> View:
    numbers = range(1, len(state.deal.cards) + 1)
    return View(
        stage=_stage(state),
        marks=tuple(Mark(number, number in state.answers) for number in numbers),
        tasks=tuple(_task(state, number) for number in numbers if state.is_open(number)),
        answered=Answered(next(reversed(state.answers))) if state.answers else None,
        ending=Ending(state.right, len(numbers)) if state.has_ended else None,
    )


def _stage(state: State) -> Stage:
    facts = len(state.deal.cards), state.deal.seconds
    if state.has_ended:
        return Stage("ended", *facts)
    if state.stopped:
        return Stage("time-up" if state.stopped.is_time_up else "handed-in", *facts)
    return Stage("working" if state.has_begun else "waiting", *facts)


def _task(state: State, number: int) -> working.OpenTask:
    text, key = state.text_of(number), state.deal.key
    unit = key.kind.unit_asked_for(text, key.simplify(text))
    return working.OpenTask(number, text, "hand", choices=(), hint=None, unit=unit)


def bot(
    seen: View, key: AnswerKey, strength: Strength, now: int, chance: Random
) -> Plan[Move] | None:
    due = now + chance.randint(*MS_TO_THINK)
    if not seen.tasks:
        return Plan(Begin(), due) if seen.stage.name == "waiting" else None
    task = seen.tasks[0]
    answer = key.simplify(task.text)
    if chance.random() < BOTS_SLIP[strength]:
        slips = key.kind.wrong_answers(task.text, answer, key.simplest)
        answer = chance.choice(slips).text if slips else answer
    return Plan(working.Solve(task.key, answer), due)
