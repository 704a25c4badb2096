"""What follows from a player's move."""

from collections.abc import Sequence

from games.engine import working
from games.messages import Message, Refusal
from games.messages import gettext_noop as _
from games.nine_alike import events, moves
from games.nine_alike.events import Event
from games.nine_alike.feedback import diagnoses_of
from games.nine_alike.fresh_forms import fresh_form
from games.nine_alike.moves import Move
from games.nine_alike.rounds import Table, are_most_ready, begin_trading, score, stand_in
from games.nine_alike.rules import HAND_SIZE
from games.nine_alike.seat import Held, are_alike
from games.nine_alike.state import State

REFUSALS = {
    "not-dealer": _("The dealer calls START."),
    "sorting": _("Everyone gets time to sort their hand first."),
    "working": _("Trading starts when most have worked their cards out."),
    "not-worked": _("Work the cards out first."),
    "no-work": _("Cards are not worked out at this table."),
    "started": _("START has been called already."),
    "not-started": _("Wait for START."),
    "stopped": _("The round is over."),
    "paused": _("You cannot trade for a few seconds."),
    "no-cards": _("Pick some cards first."),
    "too-many": _("That is more cards than this table swaps at a time."),
    "not-your-card": _("Those cards are no longer in your hand."),
    "no-offer": _("You have no offer to take back."),
    "gone": _("Too late! That offer is gone."),
    "own-offer": _("That is your own offer."),
    "count": _("Give as many cards as you take."),
    "no-feedback": _("There is nothing to close."),
}


def decide(table: Table, seat: int, move: Move) -> None:
    own = table.state.seats[seat]
    if own.is_away or isinstance(move, moves.Stay):
        table.add(events.Stayed(seat))
    match move:
        case moves.Start():
            _start(table, seat)
        case moves.Offer(cards):
            _offer(table, seat, cards)
        case moves.Take(offer, cards):
            _take(table, seat, offer, cards)
        case moves.Withdraw():
            _require(own.offer is not None, "no-offer")
            table.add(events.Withdrew(seat))
        case moves.Stop():
            _require_trading(table)
            _require(own.is_ready, "not-worked")
            if _judge(table, seat, "stop", own.hand):
                score(table, "stop", seat)
        case moves.Dismiss():
            _require(own.miss is not None, "no-feedback")
            table.add(events.Dismissed(seat))
        case working.Solve():
            _solve(table, seat, move)


def outdates(event: Event, seat: int, move: Move) -> bool:
    """A new deal spoils all but an answer. So does a swap the STOP of one whose offer was taken."""
    if isinstance(event, events.Swapped):
        return event.maker.seat == seat and isinstance(move, moves.Stop)
    if isinstance(event, events.Missed):
        return event.seat == seat and isinstance(move, moves.Dismiss)
    return isinstance(event, events.Dealt) and not isinstance(move, working.Solve)


def may_take_algebra(state: State, seat: int, move: Move) -> bool:
    """Unlike cards have to be explained."""
    own = state.seats[seat]
    if isinstance(move, working.Solve):
        return own.sheet is not None and working.is_slow(own.sheet, move, state.deal.key)
    if isinstance(move, moves.Offer | moves.Take):
        return state.deal.rules.has_maths and not are_alike(own.held(move.cards))
    return state.deal.rules.has_maths and isinstance(move, moves.Stop) and not are_alike(own.hand)


def _start(table: Table, seat: int) -> None:
    state = table.state
    _require(state.phase == "sorting", "started")
    _require(not state.deal.rules.has_work, "working")
    _require(seat == state.dealer, "not-dealer")
    _require(table.now >= state.since + state.deal.rules.sorting_ms, "sorting")
    begin_trading(table, seat)


def _solve(table: Table, seat: int, move: working.Solve) -> None:
    state, own = table.state, table.state.seats[seat]
    _require(state.deal.rules.has_work, "no-work")
    assert own.sheet
    assert state.supply
    hand, sign = own.to_work_out, table.decimal_sign
    table.add(
        working.judge(own.sheet, move, state.supply, state.deal.key, hand=hand, decimal_sign=sign)
    )
    if state.phase == "sorting" and are_most_ready(table.state):
        begin_trading(table)


def _offer(table: Table, seat: int, handles: tuple[int, ...]) -> None:
    if _judge(table, seat, "offer", _to_trade(table, seat, handles)):
        table.add(events.Offered(seat, handles))


def _take(table: Table, seat: int, number: int, handles: tuple[int, ...]) -> None:
    gives = _to_trade(table, seat, handles)
    seats = table.state.seats
    offers = {one.offer.number: (at, one.offer.cards) for at, one in enumerate(seats) if one.offer}
    _require(number in offers, "gone")
    maker, offered = offers[number]
    _require(maker != seat, "own-offer")
    _require(len(handles) == len(offered), "count")
    if _judge(table, seat, "take", gives):
        gets = seats[maker].held(offered)
        sides = _side(table, seat, handles, gets), _side(table, maker, offered, gives)
        table.add(events.Swapped(*sides))
        stand_in(table, maker)


def _side(table: Table, seat: int, gives: tuple[int, ...], gets: Sequence[Held]) -> events.Side:
    """The cards that arrive get faces by lot, among those that the hand does not show.

    They are known to be alike, so they are worked out as one: a second answer would be a copy.
    """
    state, own, rank = table.state, table.state.seats[seat], gets[0].rank
    kept = [held for held in own.hand if held.handle not in gives and held.rank == rank]
    shown = {held.face for held in kept}
    free = [face for face in range(HAND_SIZE) if face not in shown]
    faces = tuple(table.chance.sample(free, len(gets)))
    if own.sheet is None:
        return events.Side(seat, gives, faces)
    taken = {held.text for held in kept}
    text = fresh_form(state.deal, own.sheet, state.values[rank], taken, table.chance)
    return events.Side(seat, gives, faces, text)


def _to_trade(table: Table, seat: int, handles: tuple[int, ...]) -> tuple[Held, ...]:
    _require_trading(table)
    own = table.state.seats[seat]
    _require(own.paused_until is None or own.paused_until <= table.now, "paused")
    _require(bool(handles), "no-cards")
    _require(len(handles) <= table.state.deal.rules.max_swap, "too-many")
    cards = own.held(handles)
    _require(len(set(cards)) == len(handles), "not-your-card")
    _require(not any(held.task for held in cards), "not-worked")
    return cards


def _judge(table: Table, seat: int, attempt: events.Attempt, cards: Sequence[Held]) -> bool:
    """Whether the cards are alike. If they are not, that goes into the log."""
    if are_alike(cards):
        return True
    penalty = table.state.deal.rules.penalty_ms
    handles = tuple(held.handle for held in cards)
    paused_until = table.now + penalty if penalty else None
    diagnoses = diagnoses_of(table.state.deal.key, cards)
    table.add(events.Missed(seat, attempt, handles, paused_until, diagnoses))
    return False


def _require_trading(table: Table) -> None:
    _require(table.state.phase != "sorting", "not-started")
    _require(table.state.phase != "showing", "stopped")


def _require(condition: bool, code: str) -> None:
    if not condition:
        raise Refusal(code, Message(REFUSALS[code]))
