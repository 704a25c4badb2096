"""The answers of a check: as a history, as a record and as evidence."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from games.cards.card import Card
from games.check.deal import Deal
from games.check.state import Event, Marked, State
from games.engine.log import Entry
from games.engine.players import Step
from games.learning.evidence import Evidence, Kind, missed, solved, undiagnosed


class Detail(Struct, frozen=True):
    card: Card
    simplest: str
    answer: str
    is_unfinished: bool


def step(state: State, event: Event, at: int, seat: int) -> Step | None:
    if not isinstance(event, Marked):
        return None
    card = state.deal.cards[event.task - 1]
    return Step(
        at=at,
        took=at - state.last_at,
        right=event.right,
        detail=Detail(card, state.deal.key.simplify(card.text), event.answer, event.is_unfinished),
        diagnoses=(event.diagnosis,) if event.diagnosis else (),
    )


def record(deal: Deal, entries: Sequence[Entry[Event]]) -> dict[str, Any]:
    moves = [
        {
            "seat": 0,
            "do": "solve",
            "card": deal.cards[event.task - 1].for_record(),
            "answers": [event.answer],
            "right": event.right,
            "ms": entry.at,
            "entry": number,
        }
        for number, entry in enumerate(entries)
        for event in entry.events
        if isinstance(event, Marked)
    ]
    return {"hands": [[card.for_record() for card in deal.cards]], "moves": moves}


def evidence(state: State, event: Event) -> list[Evidence]:
    """An unfinished answer is no try, as in a lesson, though it earns no point."""
    if not isinstance(event, Marked) or event.is_unfinished:
        return []
    text, key = state.text_of(event.task), state.deal.key
    if event.right:
        return [solved(text, Kind.TYPED, key, event.answer)]
    return [
        missed(event.diagnosis or undiagnosed(text, event.answer, key), Kind.TYPED, event.answer)
    ]
