"""The position, and how each event changes it."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.nine_alike import events
from games.nine_alike.deal import Deal
from games.nine_alike.events import Event
from games.nine_alike.seat import Miss, Seat, Standing

Phase: TypeAlias = Literal["sorting", "trading", "showing"]


class State(Struct, frozen=True, gc=False):
    deal: Deal
    seats: tuple[Seat, ...]
    dealer: int = 0
    round: int = 0
    phase: Phase = "sorting"
    since: int = 0
    """When the phase began."""
    offers_made: int = 0
    last_swap: events.Swapped | None = None
    swaps_made: int = 0
    scored: events.Scored | None = None
    blank_rounds: int = 0
    """How many in a row have given no points."""
    ended: events.Ended | None = None

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(seat.total for seat in self.seats)


def start(deal: Deal) -> State:
    empty = State(deal, (Seat(),) * len(deal.hands))
    return evolve(empty, events.Dealt(deal.dealer, deal.hands), 0)


def evolve(state: State, event: Event, at: int) -> State:
    match event:
        case events.Offered(seat, cards):
            number = state.offers_made + 1
            matched = state.seats[seat].matched.union(cards if len(cards) > 1 else ())
            offer = Standing(number, cards, at)
            offered = _with_seat(state, seat, offer=offer, matched=matched, moved_at=at)
            return replace(offered, offers_made=number)
        case events.Swapped():
            return _swapped(state, event, at)
        case events.Withdrew(seat):
            return _with_seat(state, seat, offer=None, moved_at=at)
        case events.Missed():
            return _missed(state, event, at)
        case events.Dismissed(seat):
            return _with_seat(state, seat, miss=None)
        case events.Left(seat):
            return _with_seat(state, seat, is_away=True)
        case events.Stayed(seat):
            own = state.seats[seat]
            kept = None if own.is_away else own.offer
            return _with_seat(state, seat, is_away=False, offer=kept, moved_at=at)
        case events.Dealt():
            return _dealt(state, event, at)
        case events.Started():
            seats = tuple(replace(seat, moved_at=at) for seat in state.seats)
            return replace(state, seats=seats, phase="trading", since=at)
        case events.Scored():
            return _scored(state, event, at)
        case events.Ended():
            return replace(state, ended=event)


def _dealt(state: State, event: events.Dealt, at: int) -> State:
    return replace(
        state,
        seats=tuple(seat.dealt(hand) for seat, hand in zip(state.seats, event.hands, strict=True)),
        dealer=event.dealer,
        round=state.round + 1,
        phase="sorting",
        since=at,
        last_swap=None,
        scored=None,
    )


def _swapped(state: State, event: events.Swapped, at: int) -> State:
    taker, maker = state.seats[event.taker.seat], state.seats[event.maker.seat]
    seats = list(state.seats)
    seats[event.maker.seat] = maker.swapped(event.maker, taker.held(event.taker.gives))
    seats[event.taker.seat] = replace(
        taker.swapped(event.taker, maker.held(event.maker.gives)), moved_at=at
    )
    return replace(state, seats=tuple(seats), last_swap=event, swaps_made=state.swaps_made + 1)


def _missed(state: State, event: events.Missed, at: int) -> State:
    own = state.seats[event.seat]
    paused_ms = event.paused_until - at if event.paused_until else 0
    lost_offer = bool(paused_ms and own.offer)
    return _with_seat(
        state,
        event.seat,
        miss=Miss(at, event.attempt, own.held(event.cards), event.diagnoses, paused_ms, lost_offer),
        paused_until=event.paused_until,
        offer=None if lost_offer else own.offer,
        moved_at=at,
    )


def _scored(state: State, event: events.Scored, at: int) -> State:
    seats = tuple(
        replace(seat, total=seat.total + points, offer=None, fresh=(), miss=None, paused_until=None)
        for seat, points in zip(state.seats, event.points, strict=True)
    )
    blank_rounds = 0 if any(event.points) else state.blank_rounds + 1
    return replace(
        state, seats=seats, phase="showing", since=at, scored=event, blank_rounds=blank_rounds
    )


def _with_seat(state: State, seat: int, **changes: Any) -> State:
    seats = state.seats
    return replace(
        state, seats=(*seats[:seat], replace(seats[seat], **changes), *seats[seat + 1 :])
    )
