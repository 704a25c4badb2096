"""What the pupil sees, and what a bot makes of it."""

from random import Random

from msgspec import Struct

from games.cards.answer_key import AnswerKey
from games.cards.card import Card
from games.engine import working
from games.engine.players import Plan, Quota, Strength
from games.practice.deal import supply_of
from games.practice.referee import Move, Next
from games.practice.state import State

BOTS_SLIP = {Strength.WEAK: 0.4, Strength.MEDIUM: 0.15, Strength.STRONG: 0}
MS_TO_THINK = (4000, 15_000)


class Mark(Struct, frozen=True):
    key: int
    stage: working.Stage


class Ending(Struct, frozen=True):
    right: int
    answered: int
    at_second_try: int
    quota: Quota | None = None


class View(Struct, frozen=True):
    marks: tuple[Mark, ...]
    card: Card
    tasks: tuple[working.OpenTask, ...]
    answered: working.Answered | None
    tally: working.Tally
    ending: Ending | None
    quota: Quota | None


def view(state: State, seat: int) -> View:
    sheet = state.sheet
    stages = [task.stage for task in sheet.tasks] + [working.Stage.UNTRIED] * state.cards_left
    second = stages.count(working.Stage.SECOND)
    ending = Ending(state.points or 0, sheet.tried, second, state.quota)
    return View(
        marks=tuple(Mark(number, stage) for number, stage in enumerate(stages)),
        card=state.card,
        tasks=working.open_tasks(sheet, supply_of(state.deal), state.deal.key, ()),
        answered=working.answered(sheet, state.deal.key),
        tally=working.tally(sheet),
        ending=None if state.points is None else ending,
        quota=state.quota,
    )


def pupil(seen: View, key: AnswerKey, chance: Random) -> Move:
    return working.Solve(seen.tasks[0].key, "") if seen.tasks else Next()


def bot(seen: View, key: AnswerKey, strength: Strength, now: int, chance: Random) -> Plan[Move]:
    due = now + chance.randint(*MS_TO_THINK)
    if not seen.tasks:
        return Plan(Next(), due)
    task = seen.tasks[0]
    tried = task.hint.taken_for if task.hint else None
    answer = key.simplify(task.text)
    is_refused = answer == tried or (task.choices and answer not in task.choices)
    if is_refused or chance.random() < BOTS_SLIP[strength]:
        answer = chance.choice([one for one in task.choices or key.simplest if one != tried])
    return Plan(working.Solve(task.key, answer), due)
