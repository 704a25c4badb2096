"""The match record: a match with every card in the open, as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from games.cards.card import Card
from games.eights import events
from games.eights.deal import Deal
from games.eights.events import Event
from games.eights.state import State, evolve, start
from games.engine import working
from games.engine.log import Entry, replay
from games.engine.working import Solved


def record(deal: Deal, entries: Sequence[Entry[Event]]) -> dict[str, Any]:
    first = start(deal)
    moves: list[dict[str, Any]] = []
    ending: dict[str, Any] = {}
    tops: dict[str, Card] = {}
    for state, event, when in replay(first, entries, evolve):
        tops[state.top.text] = state.top
        if isinstance(event, Solved):
            moves += [move | when for move in _answer(state, event, tops)]
        elif isinstance(event, events.Ended):
            ending = {"places": event.places, "points": event.points, "ending": event.why}
        elif move := _move(state, event):
            # A penalty always comes after a wrong play or a catch, so two in a row are one.
            if move["do"] == "penalty" == moves[-1]["do"]:
                moves[-1]["cards"] += move["cards"]
            else:
                moves.append(move | when)
    return {
        "dealer": deal.dealer,
        "hands": [[card.for_record() for card in seat.hand] for seat in first.seats],
        "top": first.top.for_record(),
        "moves": moves,
        **ending,
    }


def _answer(state: State, event: Solved, tops: dict[str, Card]) -> Iterator[dict[str, Any]]:
    own = state.seats[event.seat]
    task = own.sheet.task(event.task)
    held = [card for card in own.hand if card.text == task.text]
    card = held[0] if held else tops.get(task.text)
    yield _do(
        event.seat,
        "solve",
        card=(card or working.practice_card(task)).for_record(),
        right=event.right,
        answer=event.answer,
        first_try=task.is_first_try,
        practice=card is None or None,
    )
    for old in held if event.replaces else ():
        new = replace(old, text=event.similar)
        yield _do(event.seat, "replace", card=old.for_record(), by=new.for_record())


def _move(state: State, event: Event) -> dict[str, Any] | None:
    match event:
        case events.Played(seat, attempt, top, named):
            cards = [card.for_record() for card in state.held(seat, attempt.cards)]
            work = _work(state, attempt, right=True) | {"extra": state.is_extra or None}
            if attempt.op:
                return _do(seat, "combine", cards=cards, top=top, **work)
            return _do(seat, "play", card=cards[0], suit=named, **work)
        case events.Missed(seat, attempt, fault):
            cards = [card.for_record() for card in state.held(seat, attempt.cards)]
            return _do(
                seat, "wrong", cards=cards, fault=fault, **_work(state, attempt, right=False)
            )
        case events.Drew(seat, card, timed_out):
            drawn = state.deal.card(card, seat).for_record()
            return _do(seat, "draw", card=drawn, timed_out=timed_out or None)
        case events.Penalised(seat, card):
            return _do(seat, "penalty", cards=[state.deal.card(card, seat).for_record()])
        case events.Passed(seat, timed_out):
            return _do(seat, "pass", timed_out=timed_out or None)
        case events.Declined(seat, timed_out):
            return _do(seat, "decline", timed_out=timed_out or None)
        case events.Called(seat):
            return _do(seat, "call")
        case events.Caught(seat, target):
            return _do(seat, "catch", target=target)
    return None


def _work(state: State, attempt: events.Attempt, *, right: bool) -> dict[str, Any]:
    answers = attempt.answers if any(attempt.answers) else None
    return {"op": attempt.op, "answers": answers, "on": state.top.for_record(), "right": right}


def _do(seat: int, do: str, **details: object) -> dict[str, Any]:
    given = {name: detail for name, detail in details.items() if detail is not None}
    return {"seat": seat, "do": do, **given}
