"""What one seat may see, built up from nothing. Each field of `View` is a part of the page."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.cards.answer_key import AnswerKey, Operation
from games.cards.card import Card, Suit
from games.eights import events
from games.eights.feedback import Feedback, feedback_on
from games.eights.referee import catchable_from, may_draw
from games.eights.rules import DRAWS_IN_A_TURN, Rules
from games.eights.state import State
from games.eights.turns import closing_time
from games.engine import working
from games.engine.players import Glance
from games.engine.printed import Printed, PrintedCard, PrintedMaths
from games.engine.working import Answered, OpenTask, Tally, Task


class HandCard(Struct, frozen=True, gc=False):
    key: Printed
    card: PrintedCard
    task: Printed | None
    """Set until the card is worked out, and can be played."""
    simplest: PrintedMaths | None
    earns: bool
    """Whether playing it gives an extra card."""


class Opponent(Struct, frozen=True, gc=False):
    key: int
    """The seat."""
    cards: int
    has_turn: bool
    called: bool
    catchable_from: Printed | None
    place: int | None
    open_hand: tuple[Card, ...]


class Pile(Struct, frozen=True, gc=False):
    top: PrintedCard
    named: Suit | None
    played_by: int | None
    task: Printed | None
    simplest: PrintedMaths | None


class Status(Struct, frozen=True, gc=False):
    turn: int
    is_mine: bool
    is_extra: bool
    deadline: Printed | None
    allowed: int | None
    asleep: bool
    is_over: bool
    closing_time: Printed | None
    place: int | None


class Controls(Struct, frozen=True, gc=False):
    may_play: bool
    may_draw: bool
    may_pass: bool
    is_extra: bool
    """The extra card may be played, and passing declines it."""
    draws_left: int
    owes_call: bool
    called: bool


class News(Struct, frozen=True, gc=False):
    """The last thing that happened, as far as the whole table saw it."""

    kind: Literal[
        "played", "turned", "named", "combined", "missed", "drew", "passed", "late", "caught"
    ]
    seat: int
    cards: tuple[Card, ...] = ()
    op: Operation | None = None
    suit: Suit | None = None
    target: int | None = None
    earned: bool = False
    """The play gave an extra card."""


class View(Struct, frozen=True, gc=False):
    rules: Rules
    opponents: tuple[Opponent, ...]
    """Clockwise from the seat."""
    pile: Pile
    stock: int
    status: Status
    news: News | None
    controls: Controls
    hand: tuple[HandCard, ...]
    tasks: tuple[OpenTask, ...]
    answered: Answered | None
    tally: Tally | None
    feedback: Feedback | None
    ending: events.Ending | None


def view(state: State, seat: int) -> View:
    deal, own, count = state.deal, state.seats[seat], len(state.seats)
    is_mine = state.turn == seat and not state.ended
    is_working = deal.rules.works_out and not state.ended
    sheet, texts, top = own.sheet, own.texts, state.top
    may_earn = state.may_earn(seat)
    played_by = state.last_play.seat if state.last_play else None
    return View(
        rules=deal.rules,
        opponents=tuple(_opponent(state, (seat + step) % count, seat) for step in range(1, count)),
        pile=Pile(top, state.named, played_by, *_work_on(sheet.task_for(top.text), deal.key)),
        stock=len(state.stock),
        status=Status(
            turn=state.turn,
            is_mine=is_mine,
            is_extra=state.is_extra,
            deadline=state.deadline,
            allowed=deal.turn_ms[state.turn],
            asleep=state.asleep,
            is_over=bool(state.ended),
            closing_time=closing_time(deal),
            place=_place(state, seat),
        ),
        news=_news(state),
        controls=Controls(
            may_play=is_mine,
            may_draw=is_mine and may_draw(state),
            may_pass=is_mine and not may_draw(state),
            is_extra=is_mine and state.is_extra,
            draws_left=DRAWS_IN_A_TURN - state.draws if is_mine else DRAWS_IN_A_TURN,
            owes_call=own.one_left_at is not None and not state.ended,
            called=own.called,
        ),
        hand=tuple(
            _hand_card(card, sheet.task_for(card.text), deal.key, may_earn) for card in own.hand
        ),
        tasks=working.open_tasks(sheet, state.supply, deal.key, texts, (top.text,))
        if is_working
        else (),
        answered=working.answered(sheet, deal.key, texts if may_earn else ())
        if is_working
        else None,
        tally=working.tally(sheet) if deal.rules.works_out else None,
        feedback=feedback_on(own.miss, deal) if own.miss and not state.ended else None,
        ending=state.ended.why if state.ended else None,
    )


def seen_by_others(state: State, seat: int) -> tuple[Card, ...]:
    return state.seats[seat].hand if state.deal.rules.open_hands else ()


def glance(state: State) -> list[Glance]:
    turn = None if state.ended else state.turn
    return [Glance(number == turn, len(seat.hand)) for number, seat in enumerate(state.seats)]


def _hand_card(card: Card, task: Task | None, key: AnswerKey, may_earn: bool) -> HandCard:
    earns = may_earn and task is not None and task.earns
    return HandCard(card.handle, card, *_work_on(task, key), earns)


def _work_on(task: Task | None, key: AnswerKey) -> tuple[int | None, str | None]:
    return task.key if task and task.is_open else None, working.simplest_of(task, key)


def _opponent(state: State, seat: int, viewer: int) -> Opponent:
    other = state.seats[seat]
    return Opponent(
        key=seat,
        cards=len(other.hand),
        has_turn=state.turn == seat and not state.ended,
        called=other.called,
        catchable_from=None if viewer in state.out or state.ended else catchable_from(other),
        place=_place(state, seat),
        open_hand=seen_by_others(state, seat),
    )


def _place(state: State, seat: int) -> int | None:
    if state.ended:
        return state.ended.places[seat] if any(state.ended.points) else None
    return state.out.index(seat) + 1 if seat in state.out else None


def _news(state: State) -> News | None:
    match state.news:
        case events.Played(seat, attempt, _, named):
            return replace(_news_of_play(state, seat, attempt, named), earned=state.is_extra)
        case events.Missed(seat):
            return News("missed", seat)
        case events.Drew(seat):
            return News("drew", seat)
        case events.Passed(seat, timed_out):
            return News("late" if timed_out else "passed", seat)
        case events.Caught(seat, target):
            return News("caught", seat, target=target)
    return None


def _news_of_play(state: State, seat: int, attempt: events.Attempt, named: Suit | None) -> News:
    if named:
        return News("named", seat, suit=named)
    if attempt.op:
        on_pile = {card.handle: card for card in state.pile[-2:]}
        return News("combined", seat, tuple(on_pile[card] for card in attempt.cards), attempt.op)
    if state.turned:
        return News("turned", seat, suit=state.top.suit)
    return News("played", seat)
