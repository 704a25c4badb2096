"""The match record: a match with every card in the open, as JSON.

A card keeps the suit and text that it was dealt with, so that a reader can follow it.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

from games.cards.card import RANKS, Card
from games.engine import working
from games.engine.log import Entry, replay
from games.kinds.faces import maths_of
from games.nine_alike import events
from games.nine_alike.deal import SUITS, Deal
from games.nine_alike.events import Event
from games.nine_alike.history import received, verdict
from games.nine_alike.seat import Held
from games.nine_alike.state import State, evolve, start

Json: TypeAlias = dict[str, Any]


def record(deal: Deal, entries: Sequence[Entry[Event]]) -> Json:
    first = start(deal)
    rounds = [_Round(first, [])]
    ending: Json = {}
    for state, event, when in replay(first, entries, evolve):
        if isinstance(event, events.Dealt):
            rounds.append(_Round(evolve(state, event, 0), rounds[-1].answers_since))
        elif isinstance(event, events.Ended):
            rounds[-1].written["moves"] += rounds[-1].answers_since
            ending = {"places": event.places, "ending": event.why}
        else:
            rounds[-1].note(state, event, when)
    written = [one.written for one in rounds]
    totals = [sum(points) for points in zip(*(one["points"] for one in written), strict=True)]
    return {"target": deal.rules.target, "rounds": written, "totals": totals, **ending}


class _Round:
    """Answers that are given between two rounds count in the later one, and are listed there."""

    def __init__(self, dealt: State, answers_before: list[Json]) -> None:
        hands = [seat.hand for seat in dealt.seats]
        self._cards = {held.card: _as_dealt(held) for hand in hands for held in hand}
        self.answers_since: list[Json] = []
        self.written: Json = {
            "dealer": dealt.dealer,
            "hands": [[self._cards[held.card] for held in hand] for hand in hands],
            "moves": answers_before,
            "points": [0] * len(hands),
        }

    def note(self, state: State, event: Event, when: dict[str, int]) -> None:
        if move := self._move(state, event):
            is_between = state.scored and isinstance(event, working.Solved)
            (self.answers_since if is_between else self.written["moves"]).append(move | when)
        if isinstance(event, events.Scored):
            self.written |= {"points": event.points, "ending": event.why}
            if event.marks:
                self.written["for_answers"] = event.marks

    def _move(self, state: State, event: Event) -> Json | None:
        match event:
            case events.Offered(seat, cards, by_table):
                offer = {"seat": seat, "do": "offer", **self._own(state, seat, cards)}
                return offer | ({"by_table": True} if by_table else _judged(state, cards))
            case events.Swapped(taker, maker):
                taken = self._side(state, maker, taker, "taken")
                swap = self._side(state, taker, maker, "swap") | {"gets": taken["gives"]}
                return swap | _judged(state, taker.gives) | {"other": taken}
            case events.Missed(seat, tried, cards):
                own = self._own(state, seat, cards)
                return {"seat": seat, "do": "wrong", "tried": tried, **own, "right": False}
            case working.Solved():
                return self._answer(state, event)
            case events.Withdrew(seat):
                return {"seat": seat, "do": "withdraw"}
            case events.Scored(why="stop", seat=int(seat)):
                hand = [held.handle for held in state.seats[seat].hand]
                own = self._own(state, seat, hand)
                return {"seat": seat, "do": "stop", **own, **_judged(state, hand)}
        return None

    def _answer(self, state: State, event: working.Solved) -> Json:
        own = state.seats[event.seat]
        assert own.sheet
        task = own.sheet.task(event.task)
        held = [held for held in own.hand if held.text == task.text and held.task == task.key]
        is_held = held and not state.scored
        return {
            "seat": event.seat,
            "do": "solve",
            "card": self._cards[held[0].card]
            if is_held
            else working.practice_card(task).for_record(),
            "seen": [maths_of(task.text)],
            "right": event.right,
            "answer": event.answer,
            "first_try": task.is_first_try,
        } | ({} if is_held else {"practice": True})

    def _side(self, state: State, side: events.Side, other: events.Side, do: str) -> Json:
        return {
            "seat": side.seat,
            "do": do,
            **self._own(state, side.seat, side.gives, "gives"),
            "with": other.seat,
            "got": _seen(received(state, side, other)),
        }

    def _own(self, state: State, seat: int, handles: Sequence[int], name: str = "cards") -> Json:
        cards = state.seats[seat].held(handles)
        dealt = [self._cards[held.card] for held in cards]
        return {name: dealt, "seen": _seen(cards)}


def _seen(cards: Sequence[Held]) -> list[str]:
    """A maths card shows no rank, and a plain card's suit is new in each hand."""
    return [maths_of(held.text) or RANKS[held.rank] for held in cards]


def _judged(state: State, alike: Sequence[int]) -> Json:
    return {"right": True} if verdict(state.deal, alike) else {}


def _as_dealt(held: Held) -> dict[str, str]:
    return Card(held.card, SUITS[held.face], RANKS[held.rank], held.text).for_record()
