"""The position, and how each event changes it. Nothing here judges a move."""

from msgspec import Struct
from msgspec.structs import replace

from games.cards.card import Card, Suit
from games.eights import events
from games.eights.deal import Deal
from games.eights.events import Event
from games.eights.rules import PLAYS_IN_A_TURN
from games.engine import working
from games.engine.working import Sheet, Solved, Supply


class Miss(Struct, frozen=True, gc=False):
    """A wrong play, and the position that it was made in."""

    event: events.Missed
    cards: tuple[Card, ...]
    top: Card
    named: Suit | None
    at: int
    penalty_card: Card | None = None


class Seat(Struct, frozen=True, gc=False):
    hand: tuple[Card, ...]
    sheet: Sheet
    one_left_at: int | None = None
    """When they played down to one card, for as long as they owe the call."""
    called: bool = False
    miss: Miss | None = None
    """Their last wrong play, until they dismiss it or play a right one."""

    @property
    def texts(self) -> list[str]:
        return [card.text for card in self.hand]


class State(Struct, frozen=True, gc=False):
    deal: Deal
    supply: Supply
    seats: tuple[Seat, ...]
    pile: tuple[Card, ...]
    stock: tuple[int, ...]
    turn: int
    deadline: int | None
    named: Suit | None = None
    draws: int = 0
    is_extra: bool = False
    """Whether the turn has gone on to an extra card."""
    plays: int = 0
    """In this turn."""
    new_clocks: int = 0
    thinking_since: int = 0
    asleep: bool = False
    timeouts: int = 0
    """In a row, as are `blocked_passes`."""
    blocked_passes: int = 0
    out: tuple[int, ...] = ()
    last_play: events.Played | None = None
    turned: bool = False
    """Whether the last play changed the suit."""
    news: Event | None = None
    ended: events.Ended | None = None

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def suit(self) -> Suit:
        return self.named or self.top.suit

    @property
    def can_draw(self) -> bool:
        return bool(self.stock) or len(self.pile) > 1

    @property
    def still_in(self) -> int:
        return len(self.seats) - len(self.out)

    def may_earn(self, seat: int) -> bool:
        """Whether the seat's next play can give another."""
        return seat != self.turn or self.plays + 1 < PLAYS_IN_A_TURN

    def held(self, seat: int, handles: tuple[int, ...]) -> tuple[Card, ...]:
        """Those of the cards that the seat holds, in the order asked for."""
        hand = {card.handle: card for card in self.seats[seat].hand}
        return tuple(hand[handle] for handle in handles if handle in hand)


def start(deal: Deal) -> State:
    first = (deal.dealer + 1) % len(deal.hands)
    supply, top = deal.full_supply(), deal.cards[deal.top]
    hands = [tuple(deal.card(card, seat) for card in hand) for seat, hand in enumerate(deal.hands)]
    return State(
        deal=deal,
        supply=supply,
        seats=tuple(
            Seat(hand, _meeting(deal, working.sheet_for(seat, supply), *hand, top))
            for seat, hand in enumerate(hands)
        ),
        pile=(top,),
        stock=deal.stock,
        turn=first,
        deadline=deal.turn_ms[first],
    )


def evolve(state: State, event: Event, at: int) -> State:
    match event:
        case events.Played():
            return _played(state, event, at)
        case events.Missed(seat, attempt):
            miss = Miss(event, state.held(seat, attempt.cards), state.top, state.named, at)
            # A lost turn is no pass, so it breaks a round of passes.
            passes = 0 if state.deal.rules.penalty == "lose-turn" else state.blocked_passes
            sheet = state.seats[seat].sheet.told(card.text for card in (*miss.cards, miss.top))
            state = _with_seat(state, seat, miss=miss, sheet=sheet)
            return replace(state, thinking_since=at, timeouts=0, blocked_passes=passes, news=event)
        case Solved():
            return _solved(state, event, at)
        case events.Earned(_, deadline):
            return replace(state, is_extra=True, deadline=deadline, new_clocks=0, thinking_since=at)
        case events.Declined():
            return replace(state, is_extra=False)
        case events.Prolonged(deadline):
            return replace(state, deadline=deadline, new_clocks=state.new_clocks + 1)
        case events.Dismissed(seat):
            return _with_seat(state, seat, miss=None)
        case events.Drew(seat, card, timed_out):
            return replace(
                _take(state, seat, card),
                draws=state.draws + 1,
                thinking_since=at,
                timeouts=state.timeouts if timed_out else 0,
                news=event,
            )
        case events.Penalised(seat, card):
            return _penalised(state, seat, card)
        case events.Reshuffled(stock):
            return replace(state, stock=stock, pile=(state.top,))
        case events.Passed(_, timed_out, blocked):
            return replace(
                state,
                timeouts=state.timeouts + 1 if timed_out else 0,
                blocked_passes=state.blocked_passes + 1 if blocked else 0,
                news=event,
            )
        case events.Called(seat):
            return _with_seat(state, seat, one_left_at=None, called=True)
        case events.Caught(_, target):
            return replace(_with_seat(state, target, one_left_at=None), news=event)
        case events.TurnBegan(seat, deadline, asleep):
            return replace(
                state,
                turn=seat,
                deadline=deadline,
                asleep=asleep,
                draws=0,
                plays=0,
                is_extra=False,
                new_clocks=0,
                thinking_since=at,
                timeouts=0 if asleep else state.timeouts,
            )
        case events.Ended():
            return replace(state, ended=event, deadline=None, asleep=False, is_extra=False)


def _played(state: State, event: events.Played, at: int) -> State:
    cards = state.held(event.seat, event.attempt.cards)
    top = cards[event.top]
    hand = tuple(card for card in state.seats[event.seat].hand if card not in cards)
    one_left_at = at if len(hand) == 1 else None
    sheet = state.seats[event.seat].sheet
    for card in cards:
        sheet = sheet.spending(card.text)
    state = _with_seat(
        state, event.seat, hand=hand, sheet=sheet, one_left_at=one_left_at, called=False, miss=None
    )
    return replace(
        state,
        seats=tuple(
            replace(one, sheet=_meeting(state.deal, one.sheet, top)) for one in state.seats
        ),
        pile=(*state.pile, *(card for card in cards if card != top), top),
        named=event.named,
        plays=state.plays + 1,
        timeouts=0,
        blocked_passes=0,
        out=state.out if hand else (*state.out, event.seat),
        last_play=event,
        turned=top.suit != state.suit,
        news=event,
    )


def _solved(state: State, event: Solved, at: int) -> State:
    own = state.seats[event.seat]
    hand, text = own.hand, own.sheet.task(event.task).text
    if event.replaces:
        hand = tuple(replace(one, text=event.similar) if one.text == text else one for one in hand)
    sheet = working.after(own.sheet, event, at)
    if not event.right:
        # Where the deck had no similar form, the card is asked again.
        sheet = _meeting(state.deal, sheet, *hand)
    return _with_seat(state, event.seat, hand=hand, sheet=sheet)


def _meeting(deal: Deal, sheet: Sheet, *cards: Card) -> Sheet:
    return sheet.meeting((card.text for card in cards), deal.key) if deal.rules.works_out else sheet


def _penalised(state: State, seat: int, handle: int) -> State:
    state, miss = _take(state, seat, handle), state.seats[seat].miss
    # The cards for being caught belong to no wrong play.
    if miss is None or not isinstance(state.news, events.Missed):
        return state
    return _with_seat(state, seat, miss=replace(miss, penalty_card=state.seats[seat].hand[-1]))


def _take(state: State, seat: int, handle: int) -> State:
    own, card = state.seats[seat], state.deal.card(handle, seat)
    hand, sheet = (*own.hand, card), _meeting(state.deal, own.sheet, card)
    state = _with_seat(state, seat, hand=hand, sheet=sheet, one_left_at=None, called=False)
    return replace(state, stock=tuple(other for other in state.stock if other != handle))


def _with_seat(state: State, seat: int, **changes: object) -> State:
    seats = list(state.seats)
    seats[seat] = replace(seats[seat], **changes)
    return replace(state, seats=tuple(seats))
