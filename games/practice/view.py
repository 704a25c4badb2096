"""What the pupil sees, and what a bot makes of it."""

from random import Random

from msgspec import Struct

from games.cards.answer_key import AnswerKey
from games.cards.card import Card
from games.engine.players import Plan, Strength
from games.learning.diagnosis import Diagnosis
from games.practice.referee import Answer, Move, Next
from games.practice.state import State

BOTS_SLIP = {Strength.WEAK: 0.4, Strength.MEDIUM: 0.15, Strength.STRONG: 0}
MS_TO_THINK = (4000, 15_000)


class Mark(Struct, frozen=True):
    key: int
    right: bool | None


class Feedback(Struct, frozen=True):
    diagnosis: Diagnosis
    simplest: str


class Tally(Struct, frozen=True):
    right: int
    answered: int


class View(Struct, frozen=True):
    marks: tuple[Mark, ...]
    card: Card
    feedback: Feedback | None
    ending: Tally | None


def view(state: State, seat: int) -> View:
    rights = [answered.diagnosis is None for answered in state.answers]
    to_come = [None] * (len(state.deal.cards) - len(rights))
    diagnosis = state.answers[-1].diagnosis if state.is_answered else None
    simplest = state.deal.key.simplify(state.card.text)
    return View(
        marks=tuple(Mark(number, right) for number, right in enumerate([*rights, *to_come])),
        card=state.card,
        feedback=Feedback(diagnosis, simplest) if diagnosis else None,
        ending=None if state.points is None else Tally(state.points, len(rights)),
    )


def bot(seen: View, key: AnswerKey, strength: Strength, now: int, chance: Random) -> Plan[Move]:
    slips = chance.random() < BOTS_SLIP[strength]
    answer = chance.choice(key.simplest) if slips else key.simplify(seen.card.text)
    return Plan(Next() if seen.feedback else Answer(answer), now + chance.randint(*MS_TO_THINK))
