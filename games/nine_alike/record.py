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
from games.nine_alike.rules import HAND_SIZE
from games.nine_alike.state import State, evolve, start

Json: TypeAlias = dict[str, Any]


def record(deal: Deal, entries: Sequence[Entry[Event]]) -> Json:
    rounds = [_Round(deal, deal.dealer, deal.hands)]
    ending: Json = {}
    for state, event, at in replay(start(deal), entries, evolve):
        if isinstance(event, events.Dealt):
            rounds.append(_Round(deal, event.dealer, event.hands))
        elif isinstance(event, events.Ended):
            ending = {"places": event.places, "ending": event.why}
        else:
            rounds[-1].note(state, event, at)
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

    def note(self, state: State, event: Event, at: int) -> None:
        if move := self._move(state, event):
            self.written["moves"].append(move | {"ms": at})
        if isinstance(event, events.Scored):
            self.written |= {"points": event.points, "ending": event.why}

    def _move(self, state: State, event: Event) -> Json | None:
        match event:
            case events.Offered(seat, cards, by_table):
                offer = {"seat": seat, "do": "offer", **self._own(state, seat, cards)}
                return offer | {"by_table": True} if by_table else offer
            case events.Swapped(taker, maker):
                return {
                    "seat": taker.seat,
                    "do": "swap",
                    **self._own(state, taker.seat, taker.gives, "gives"),
                    "with": maker.seat,
                    "gets": self._own(state, maker.seat, maker.gives)["cards"],
                }
            case events.Missed(seat, tried, cards):
                return {
                    "seat": seat,
                    "do": "wrong",
                    "tried": tried,
                    **self._own(state, seat, cards),
                }
            case events.Withdrew(seat):
                return {"seat": seat, "do": "withdraw"}
            case events.Scored(why="stop", seat=caller):
                return {"seat": caller, "do": "stop"}
        return None

    def _own(self, state: State, seat: int, handles: Sequence[int], name: str = "cards") -> Json:
        cards = state.seats[seat].held(handles)
        written: Json = {name: [self._cards[held.card] for held in cards]}
        if state.deal.rules.has_maths:
            written["seen"] = [state.deal.text(seat, held.rank, held.face) for held in cards]
        return written


def _as_dealt(deal: Deal, seat: int, card: int) -> dict[str, str]:
    rank, face = divmod(card, HAND_SIZE)
    return Card(card, SUITS[face], RANKS[rank], deal.text(seat, rank, face)).for_record()
