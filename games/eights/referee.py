"""What follows from a player's move."""

from games.cards.card import Card, Suit
from games.eights import events, moves
from games.eights.deal import EIGHT
from games.eights.events import Attempt, Event
from games.eights.judging import judge, may_follow
from games.eights.moves import Move
from games.eights.rules import CARDS_WHEN_CAUGHT, DRAWS_IN_A_TURN, MS_TO_CALL
from games.eights.state import Seat, State
from games.eights.turns import (
    Turn,
    begin_turn,
    end_turn,
    go_on_to_extra_card,
    next_in_stock,
    pass_turn,
    wait_for_work,
)
from games.engine import working
from games.engine.working import Solve, Solved
from games.learning.answers import is_written_as
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

REFUSALS = {
    "not-your-turn": _("It is not your turn."),
    "not-your-card": _("That card is not in your hand."),
    "work-first": _("Work the card out before you play it."),
    "name-a-suit": _("Name a suit with your eight."),
    "operation": _("That operation is not used at this table."),
    "no-draw": _("You cannot draw any more. Play a card or pass."),
    "no-pass": _("You can pass after drawing three cards."),
    "no-call": _("Call when you have played down to one card."),
    "false-catch": _("There is nobody to catch."),
    "awake": _("The game is not paused."),
    "no-feedback": _("There is nothing to close."),
}


def may_draw(state: State) -> bool:
    return state.can_draw and state.draws < DRAWS_IN_A_TURN and not state.is_extra


def catchable_from(seat: Seat) -> int | None:
    return None if seat.one_left_at is None else seat.one_left_at + MS_TO_CALL


def decide(turn: Turn, seat: int, move: Move) -> None:
    if isinstance(move, moves.TurnMove):
        _require(seat == turn.state.turn, "not-your-turn")
    was_asleep = turn.state.asleep
    if was_asleep and not isinstance(move, moves.Dismiss):
        begin_turn(turn, turn.state.turn)

    match move:
        case moves.Play(card, answer, suit, call):
            _play(turn, seat, Attempt((card,), (answer,)), call, suit=suit)
        case moves.Combine(cards, op, top, answers, call):
            _require(op in turn.state.deal.rules.operations, "operation")
            _play(turn, seat, Attempt(cards, answers, op), call, top=top)
        case Solve():
            _solve(turn, seat, move)
        case moves.Draw():
            _require(may_draw(turn.state), "no-draw")
            turn.add(events.Drew(seat, next_in_stock(turn)))
        case moves.Pass():
            _require(not may_draw(turn.state), "no-pass")
            pass_turn(turn)
        case moves.Call():
            _require(turn.state.seats[seat].one_left_at is not None, "no-call")
            turn.add(events.Called(seat))
        case moves.Catch(target):
            _catch(turn, seat, target)
        case moves.Wake():
            _require(was_asleep, "awake")
        case moves.Dismiss():
            _require(turn.state.seats[seat].miss is not None, "no-feedback")
            turn.add(events.Dismissed(seat))


def outdates(event: Event, seat: int, move: Move) -> bool:
    """Others' answers, calls and catches leave a turn as it was, so they spoil nobody's move."""
    if isinstance(move, moves.Dismiss):
        return isinstance(event, events.Missed) and event.seat == seat
    if isinstance(event, Solved):
        return (
            event.replaces and event.seat == seat and isinstance(move, moves.Play | moves.Combine)
        )
    of_a_turn = events.Played | events.Missed | events.Drew | events.Passed | events.Declined
    return isinstance(move, moves.TurnMove) and isinstance(event, of_a_turn)


def may_take_algebra(state: State, seat: int, move: Move) -> bool:
    """A typed answer has to be read, and a wrong play explained. A right one is a look-up."""
    key = state.deal.key
    if isinstance(move, Solve):
        return working.is_slow(state.seats[seat].sheet, move, key)
    if not isinstance(move, moves.Play):
        return isinstance(move, moves.Combine)
    return any(
        not may_follow(card, state.top, state.suit, key)
        or (move.answer and not is_written_as(move.answer, key.simplify(card.text)))
        for card in state.held(seat, (move.card,))
    )


def _play(
    turn: Turn, seat: int, attempt: Attempt, call: bool, *, top: int = 0, suit: Suit | None = None
) -> None:
    state = turn.state
    cards = state.held(seat, attempt.cards)
    _require(len(set(cards)) == len(attempt.cards), "not-your-card")
    names_suit = attempt.op is None and cards[0].rank == EIGHT
    _require(suit is not None or not names_suit, "name-a-suit")
    for card, answer in zip(cards, attempt.answers, strict=True):
        if not _is_worked_out(turn, seat, card, answer):
            return
    state = turn.state
    attempt = Attempt(attempt.cards, ("",) * len(cards), attempt.op)

    if missed := judge(state, seat, attempt):
        turn.add(missed)
        if state.deal.rules.penalty != "none":
            _penalise(turn, seat, 1)
        if state.deal.rules.penalty == "lose-turn":
            end_turn(turn)
        return
    turn.add(events.Played(seat, attempt, top, suit if names_suit else None))
    if call and turn.state.seats[seat].one_left_at is not None:
        turn.add(events.Called(seat))
    tasks = (state.seats[seat].sheet.task_for(card.text) for card in cards)
    earns = state.may_earn(seat) and any(task and task.earns for task in tasks)
    if earns and turn.state.seats[seat].hand:
        go_on_to_extra_card(turn)
    else:
        end_turn(turn)


def _is_worked_out(turn: Turn, seat: int, card: Card, answer: str) -> bool:
    """An answer that was not asked for is dropped: it has not been read, and could be any text."""
    task = turn.state.seats[seat].sheet.task_for(card.text)
    if task is None or task.is_right:
        return True
    if not answer.strip():
        raise Refusal("work-first", Message(REFUSALS["work-first"]), card.handle)
    try:
        return _solve(turn, seat, Solve(task.key, answer)).right
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.message, card.handle) from None


def _solve(turn: Turn, seat: int, move: Solve) -> Solved:
    state, own = turn.state, turn.state.seats[seat]
    solved = working.judge(
        own.sheet,
        move,
        state.supply,
        state.deal.key,
        hand=own.texts,
        decimal_sign=turn.decimal_sign,
    )
    turn.add(solved)
    wait_for_work(turn, seat)
    return solved


def _catch(turn: Turn, seat: int, target: int) -> None:
    state = turn.state
    _require(target != seat and 0 <= target < len(state.seats), "false-catch")
    opens = catchable_from(state.seats[target])
    _require(seat not in state.out and opens is not None and opens <= turn.now, "false-catch")
    turn.add(events.Caught(seat, target))
    _penalise(turn, target, CARDS_WHEN_CAUGHT)


def _penalise(turn: Turn, seat: int, cards: int) -> None:
    for _card in range(cards):
        if turn.state.can_draw:
            turn.add(events.Penalised(seat, next_in_stock(turn)))


def _require(condition: bool, code: str) -> None:
    if not condition:
        raise Refusal(code, Message(REFUSALS[code]))
