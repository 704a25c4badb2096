"""What one seat may see, built up from nothing. Each field of `View` is a part of the page."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from games.cards.card import RANKS, Card
from games.engine import working
from games.engine.players import Glance
from games.engine.printed import Printed, PrintedCard, PrintedMaths
from games.nine_alike import events
from games.nine_alike.deal import SUITS, points_for
from games.nine_alike.feedback import Feedback, feedback_on
from games.nine_alike.piles import Mark, Pile, Unworked, marks_of, piles_of, unworked_of
from games.nine_alike.rounds import MS_OF_WARNING, away_from, due_ending, phase_ends, phase_ms
from games.nine_alike.rules import Rules
from games.nine_alike.seat import Seat
from games.nine_alike.state import Phase, State


class Worth(Struct, frozen=True, gc=False):
    key: int
    """The points."""
    simplest: str


class Status(Struct, frozen=True, gc=False):
    round: int
    phase: Phase
    since: Printed
    dealer: int
    is_dealer: bool
    may_start_from: Printed
    deadline: Printed | None
    allowed: int | None
    is_last: bool
    has_work: bool


class Other(Struct, frozen=True, gc=False):
    key: int
    """The seat."""
    total: Printed
    is_away: bool
    offer: Printed | None
    count: int
    is_ready: bool = False
    """Has worked the hand out, and waits for trading to start."""


class Own(Struct, frozen=True, gc=False):
    """Marks on the hand are here, so that a card is sent only once."""

    seat: int
    total: Printed
    offered: tuple[Printed, ...]
    offered_at: Printed | None
    fresh: tuple[Printed, ...]
    paused_until: Printed | None
    warned_from: Printed | None
    is_away: bool


class Swap(Struct, frozen=True, gc=False):
    number: Printed
    taker: int
    maker: int
    count: int


class Place(Struct, frozen=True, gc=False):
    """A place in the hand, with either a plain card or an expression."""

    key: Printed
    handle: Printed
    card: PrintedCard | None
    text: PrintedMaths
    simplest: PrintedMaths
    """Empty until the hands are turned up."""


class Group(Struct, frozen=True, gc=False):
    rank: str
    simplest: str
    count: int

    @property
    def copies(self) -> range:
        return range(self.count)


class TurnedUp(Struct, frozen=True, gc=False):
    seat: int
    groups: tuple[Group, ...]
    points: int
    total: int
    marks: int | None
    """Of the points, those for right answers."""

    @property
    def for_nine_alike(self) -> int:
        return self.points - (self.marks or 0)


class Outcome(Struct, frozen=True, gc=False):
    why: events.RoundEnding
    caller: int | None
    hands: tuple[TurnedUp, ...]
    target: int


class View(Struct, frozen=True, gc=False):
    rules: Rules
    legend: tuple[Worth, ...]
    status: Status
    others: tuple[Other, ...]
    """Clockwise from the seat."""
    own: Own
    swap: Swap | None
    hand: tuple[Place, ...]
    feedback: Feedback | None
    outcome: Outcome | None
    ending: events.Ending | None
    # Where cards are worked out, these take the place of the legend and the hand.
    piles: tuple[Pile, ...] = ()
    unworked: tuple[Unworked, ...] = ()
    marks: tuple[Mark, ...] = ()
    tasks: tuple[working.OpenTask, ...] = ()
    answered: working.Answered | None = None
    tally: working.Tally | None = None


def view(state: State, seat: int) -> View:
    deal, own, count = state.deal, state.seats[seat], len(state.seats)
    has_work = deal.rules.has_work
    values = () if has_work else state.values
    clockwise = (*range(seat + 1, count), *range(seat))
    shown = View(
        rules=deal.rules,
        legend=tuple(Worth(points_for(rank), value) for rank, value in enumerate(values)),
        status=Status(
            round=state.round,
            phase=state.phase,
            since=state.since,
            dealer=state.dealer,
            is_dealer=state.dealer == seat and not has_work,
            may_start_from=state.since + deal.rules.sorting_ms,
            deadline=None if state.ended else phase_ends(state),
            allowed=phase_ms(state),
            is_last=bool(state.ended or due_ending(state)),
            has_work=has_work,
        ),
        others=tuple(seen_by_others(state, number) for number in clockwise),
        own=_own(state, seat),
        swap=_swap(state),
        hand=() if has_work else _hand(state, seat),
        feedback=feedback_on(own.miss, deal.key) if own.miss else None,
        outcome=_outcome(state, state.scored) if state.scored else None,
        ending=state.ended.why if state.ended else None,
    )
    if not (own.sheet and state.supply):
        return shown
    return replace(
        shown,
        piles=piles_of(own, state.values),
        unworked=unworked_of(own),
        marks=() if shown.status.is_last else marks_of(own.marks),
        tasks=working.open_tasks(own.sheet, state.supply, state.deal.key, own.to_work_out),
        answered=working.answered(own.sheet, deal.key),
        tally=working.tally(own.sheet),
    )


def glance(state: State) -> list[Glance]:
    is_trading, is_sorting = (
        state.phase == one and not state.ended for one in ("trading", "sorting")
    )
    return [
        Glance(is_trading or (is_sorting and not seat.is_ready), seat.total) for seat in state.seats
    ]


def seen_by_others(state: State, number: int) -> Other:
    seat = state.seats[number]
    if seat.offer is None:
        is_ready = state.deal.rules.has_work and state.phase == "sorting" and seat.is_ready
        return Other(number, seat.total, seat.is_away, None, 0, is_ready)
    return Other(number, seat.total, seat.is_away, seat.offer.number, len(seat.offer.cards))


def _own(state: State, seat: int) -> Own:
    own, away = state.seats[seat], away_from(state, seat)
    return Own(
        seat=seat,
        total=own.total,
        offered=own.offer.cards if own.offer else (),
        offered_at=own.offer.at if own.offer else None,
        fresh=own.fresh,
        paused_until=own.paused_until,
        warned_from=None if away is None else away - MS_OF_WARNING,
        is_away=own.is_away,
    )


def _swap(state: State) -> Swap | None:
    if (last := state.last_swap) is None:
        return None
    return Swap(state.swaps_made, last.taker.seat, last.maker.seat, len(last.taker.gives))


def _hand(state: State, seat: int) -> tuple[Place, ...]:
    deal, hand = state.deal, state.seats[seat].hand
    if not deal.rules.has_maths:
        cards = (Card(held.handle, SUITS[held.face], RANKS[held.rank]) for held in hand)
        return tuple(Place(key, card.handle, card, "", "") for key, card in enumerate(cards))
    return tuple(
        Place(
            key=key,
            handle=held.handle,
            card=None,
            text=held.text,
            simplest=state.values[held.rank] if state.scored else "",
        )
        for key, held in enumerate(hand)
    )


def _outcome(state: State, scored: events.Scored) -> Outcome:
    marks = scored.marks or [None] * len(state.seats)
    hands = [
        TurnedUp(number, _groups(state, seat), scored.points[number], seat.total, marks[number])
        for number, seat in enumerate(state.seats)
    ]
    hands.sort(key=lambda hand: (-hand.points, -hand.total))
    return Outcome(scored.why, scored.seat, tuple(hands), state.deal.rules.target)


def _groups(state: State, seat: Seat) -> tuple[Group, ...]:
    counts = Counter(sorted(held.rank for held in seat.hand)).most_common()
    # Other hands would tell a pupil the value of the card that they are still answering.
    if state.deal.rules.has_work and len(counts) > 1:
        return ()
    values = state.values or [""] * len(state.seats)
    return tuple(Group(RANKS[rank], values[rank], count) for rank, count in counts)
