"""The answers of a round: as a history, as a record and as evidence."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from games.cards.card import Card
from games.engine import working
from games.engine.log import Entry, replay
from games.engine.players import Step
from games.learning.evidence import Evidence
from games.practice.deal import Deal, supply_of
from games.practice.state import Answered, Event, State, evolve, start


class Detail(Struct, frozen=True):
    card: Card
    simplest: str
    answer: str
    is_second_try: bool


def step(state: State, event: Event, at: int, seat: int) -> Step | None:
    if not (solved := _answer_in(state, event)):
        return None
    simplest = state.deal.key.simplify(state.card.text)
    return Step(
        at=at,
        took=at - state.shown_at,
        right=solved.right,
        detail=Detail(
            state.card, simplest, solved.answer, state.task.stage == working.Stage.HINTED
        ),
        diagnoses=(solved.diagnosis,) if solved.diagnosis else (),
    )


def record(deal: Deal, entries: Sequence[Entry[Event]]) -> dict[str, Any]:
    """The hand has the cards that were answered, and those that an early end left."""
    moves, met = [], {}
    for state, event, when in replay(start(deal), entries, evolve):
        met[state.task.key] = state.card
        if solved := _answer_in(state, event):
            moves.append(
                {
                    "seat": 0,
                    "do": "play" if solved.right else "wrong",
                    "card": state.card.for_record(),
                    "answers": [solved.answer],
                    "right": solved.right,
                    **({} if solved.right else {"fault": "answer"}),
                    **when,
                }
            )
    cards = [*met.values(), *deal.cards[len(met) :]]
    return {"hands": [[card.for_record() for card in cards]], "moves": moves}


def evidence(state: State, event: Event) -> list[Evidence]:
    if not (solved := _answer_in(state, event)):
        return []
    return working.evidence(state.sheet, solved, supply_of(state.deal), state.deal.key)


def _answer_in(state: State, event: Event) -> working.Solved | None:
    if isinstance(event, Answered):
        return event.as_solved(state.task)
    return event if isinstance(event, working.Solved) else None
