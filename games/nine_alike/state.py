"""The position, and how each event changes it."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.engine import working
from games.nine_alike import events
from games.nine_alike.deal import Deal, rank_of
from games.nine_alike.events import Event
from games.nine_alike.fresh_forms import with_choices_among
from games.nine_alike.marks import Marks
from games.nine_alike.rules import HAND_SIZE
from games.nine_alike.seat import Miss, Seat, Standing

Phase: TypeAlias = Literal["sorting", "trading", "showing"]


class State(Struct, frozen=True, gc=False):
    deal: Deal
    seats: tuple[Seat, ...]
    supply: working.Supply | None = None
    """The deal's, with choices that suit the round."""
    values: tuple[str, ...] = ()
    """Each rank's simplest form in this round. Empty with plain cards."""
    played_values: tuple[str, ...] = ()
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
    supply, numbers = deal.supply, range(len(deal.hands))
    seats = tuple(Seat(sheet=working.sheet_for(n, supply) if supply else None) for n in numbers)
    values = tuple(faces[0] for faces in deal.forms[0]) if deal.forms else ()
    empty = State(deal, seats, supply, values)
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
        case working.Solved(seat):
            return _replacing(state, seat, state.seats[seat].answered(event, at))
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
            seats = state.seats
            # One who has not answered at all is as far away after START as before it.
            if not state.deal.rules.has_work:
                seats = tuple(replace(seat, moved_at=at) for seat in seats)
            return replace(state, seats=seats, phase="trading", since=at)
        case events.Scored():
            return _scored(state, event, at)
        case events.Ended():
            return replace(state, ended=event)


def _dealt(state: State, event: events.Dealt, at: int) -> State:
    deal, values = state.deal, event.values or state.values
    texts = event.texts or tuple(
        tuple(deal.text(seat, rank_of(card), card % HAND_SIZE) for card in hand)
        for seat, hand in enumerate(event.hands)
    )
    texts = tuple(own[:1] * deal.head_start + own[deal.head_start :] for own in texts)
    seats = map(Seat.dealt, state.seats, event.hands, texts)
    return replace(
        state,
        seats=tuple(seat.asked([held.handle for held in seat.hand], deal.key) for seat in seats),
        supply=state.supply and with_choices_among(values, state.supply, deal.key),
        values=values,
        played_values=state.played_values + values,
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
    seats[event.maker.seat] = maker.swapped(event.maker, taker.held(event.taker.gives), state.deal)
    seats[event.taker.seat] = replace(
        taker.swapped(event.taker, maker.held(event.maker.gives), state.deal), moved_at=at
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
        replace(
            seat,
            total=seat.total + points,
            offer=None,
            fresh=(),
            miss=None,
            paused_until=None,
            marks=Marks(),
        )
        for seat, points in zip(state.seats, event.points, strict=True)
    )
    blank_rounds = 0 if any(event.points) else state.blank_rounds + 1
    return replace(
        state, seats=seats, phase="showing", since=at, scored=event, blank_rounds=blank_rounds
    )


def _with_seat(state: State, seat: int, **changes: Any) -> State:
    return _replacing(state, seat, replace(state.seats[seat], **changes))


def _replacing(state: State, number: int, seat: Seat) -> State:
    return replace(state, seats=(*state.seats[:number], seat, *state.seats[number + 1 :]))
