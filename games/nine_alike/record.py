"""The match record: a match with every card in the open, as JSON.

A card keeps the suit and text that it was dealt with, so that a reader can follow it.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

from games.cards.card import RANKS, Card
from games.engine.log import Entry, replay
from games.nine_alike import events
from games.nine_alike.deal import SUITS, Deal, Hands
from games.nine_alike.events import Event
from games.nine_alike.history import received, verdict
from games.nine_alike.rules import HAND_SIZE
from games.nine_alike.seat import Held
from games.nine_alike.state import State, evolve, start

Json: TypeAlias = dict[str, Any]


def record(deal: Deal, entries: Sequence[Entry[Event]]) -> Json:
    rounds = [_Round(deal, deal.dealer, deal.hands)]
    ending: Json = {}
    for state, event, when in replay(start(deal), entries, evolve):
        if isinstance(event, events.Dealt):
            rounds.append(_Round(deal, event.dealer, event.hands))
        elif isinstance(event, events.Ended):
            ending = {"places": event.places, "ending": event.why}
        else:
            rounds[-1].note(state, event, when)
    written = [one.written for one in rounds]
    totals = [sum(points) for points in zip(*(one["points"] for one in written), strict=True)]
    return {"target": deal.rules.target, "rounds": written, "totals": totals, **ending}


class _Round:
    def __init__(self, deal: Deal, dealer: int, hands: Hands) -> None:
        self._cards = {
            card: _as_dealt(deal, seat, card) for seat, hand in enumerate(hands) for card in hand
        }
        self.written: Json = {
            "dealer": dealer,
            "hands": [[self._cards[card] for card in hand] for hand in hands],
            "moves": [],
            "points": [0] * len(hands),
        }

    def note(self, state: State, event: Event, when: dict[str, int]) -> None:
        if move := self._move(state, event):
            self.written["moves"].append(move | when)
        if isinstance(event, events.Scored):
            self.written |= {"points": event.points, "ending": event.why}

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
            case events.Withdrew(seat):
                return {"seat": seat, "do": "withdraw"}
            case events.Scored(why="stop", seat=int(seat)):
                hand = [held.handle for held in state.seats[seat].hand]
                own = self._own(state, seat, hand)
                return {"seat": seat, "do": "stop", **own, **_judged(state, hand)}
        return None

    def _side(self, state: State, side: events.Side, other: events.Side, do: str) -> Json:
        return {
            "seat": side.seat,
            "do": do,
            **self._own(state, side.seat, side.gives, "gives"),
            "with": other.seat,
            "got": _seen(state.deal, side.seat, received(state, side, other)),
        }

    def _own(self, state: State, seat: int, handles: Sequence[int], name: str = "cards") -> Json:
        cards = state.seats[seat].held(handles)
        dealt = [self._cards[held.card] for held in cards]
        return {name: dealt, "seen": _seen(state.deal, seat, cards)}


def _seen(deal: Deal, seat: int, cards: Sequence[Held]) -> list[str]:
    """A maths card shows no rank, and a plain card's suit is new in each hand."""
    return [deal.text(seat, held.rank, held.face) or RANKS[held.rank] for held in cards]


def _judged(state: State, alike: Sequence[int]) -> Json:
    return {"right": True} if verdict(state.deal, alike) else {}


def _as_dealt(deal: Deal, seat: int, card: int) -> dict[str, str]:
    rank, face = divmod(card, HAND_SIZE)
    return Card(card, SUITS[face], RANKS[rank], deal.text(seat, rank, face)).for_record()
