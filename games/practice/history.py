"""The answers of a round: as a history, as a record and as evidence."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from games.cards.card import Card
from games.engine.log import Entry, replay
from games.engine.players import Step
from games.learning.evidence import Evidence, Kind, missed, solved
from games.practice.deal import Deal
from games.practice.state import Answered, Event, State, evolve


class Detail(Struct, frozen=True):
    card: Card
    simplest: str
    answer: str


def step(state: State, event: Event, at: int, seat: int) -> Step | None:
    if not isinstance(event, Answered):
        return None
    return Step(
        at=at,
        took=at - state.shown_at,
        right=event.diagnosis is None,
        detail=Detail(state.card, state.deal.key.simplify(state.card.text), event.answer),
        diagnoses=(event.diagnosis,) if event.diagnosis else (),
    )


def record(deal: Deal, entries: Sequence[Entry[Event]]) -> dict[str, Any]:
    moves = [
        {
            "seat": 0,
            "do": "wrong" if event.diagnosis else "play",
            "card": state.card.for_record(),
            "answers": [event.answer],
            "right": event.diagnosis is None,
            **({"fault": "answer"} if event.diagnosis else {}),
            **when,
        }
        for state, event, when in replay(State(deal), entries, evolve)
        if isinstance(event, Answered)
    ]
    return {"hands": [[card.for_record() for card in deal.cards]], "moves": moves}


def evidence(state: State, event: Event) -> list[Evidence]:
    if not isinstance(event, Answered):
        return []
    if event.diagnosis:
        return [missed(event.diagnosis, Kind.TYPED)]
    return [solved(state.card.text, Kind.TYPED, state.deal.key)]
