"""How the turn goes round, how time runs out, and how a match ends."""

from collections.abc import Sequence
from typing import TypeAlias

from games.eights import events
from games.eights.deal import Deal
from games.eights.events import Ending, Event
from games.eights.rules import NEW_CLOCKS_IN_A_TURN
from games.eights.state import State
from games.engine.log import Draft
from games.engine.players import Result, places_by

Turn: TypeAlias = Draft[State, Event]


def next_in_stock(turn: Turn) -> int:
    if not turn.state.stock:
        handles = [card.handle for card in turn.state.pile[:-1]]
        turn.add(events.Reshuffled(tuple(turn.chance.sample(handles, len(handles)))))
    return turn.state.stock[0]


def begin_turn(turn: Turn, seat: int) -> None:
    turn.add(events.TurnBegan(seat, _new_deadline(turn, seat)))


def go_on_to_extra_card(turn: Turn) -> None:
    seat = turn.state.turn
    turn.add(events.Earned(seat, _new_deadline(turn, seat)))


def wait_for_work(turn: Turn, seat: int) -> None:
    """An answer late in one's turn starts the clock again, so feedback can be read in peace."""
    state, deadline = turn.state, _new_deadline(turn, seat)
    if seat != state.turn or deadline is None or state.deadline is None:
        return
    is_late = 2 * (state.deadline - turn.now) < deadline - turn.now
    if is_late and state.new_clocks < NEW_CLOCKS_IN_A_TURN:
        turn.add(events.Prolonged(deadline))


def pass_turn(turn: Turn, *, timed_out: bool = False) -> None:
    state = turn.state
    if state.is_extra:
        turn.add(events.Declined(state.turn, timed_out))
    else:
        turn.add(events.Passed(state.turn, timed_out, blocked=not state.can_draw))
    end_turn(turn)


def end_turn(turn: Turn) -> None:
    state = turn.state
    if state.still_in == 1 or (state.out and state.deal.rules.first_out_ends):
        end(turn, "out")
    elif state.blocked_passes >= state.still_in:
        end(turn, "blocked")
    elif state.timeouts >= state.still_in:
        turn.add(events.TurnBegan(_next_seat(state), asleep=True))
    else:
        begin_turn(turn, _next_seat(state))


def expire(turn: Turn) -> None:
    state = turn.state
    closing = closing_time(state.deal)
    if closing is not None and closing <= turn.now:
        end(turn, "time")
        return
    if state.can_draw and not state.draws and not state.is_extra:
        turn.add(events.Drew(state.turn, next_in_stock(turn), timed_out=True))
    pass_turn(turn, timed_out=True)


def end(turn: Turn, why: Ending = "teacher") -> None:
    """Those who are out place in that order, and the rest by fewest cards."""
    out, seats = turn.state.out, turn.state.seats
    places = places_by(
        [out.index(i) - len(out) if i in out else len(seat.hand) for i, seat in enumerate(seats)]
    )
    points = tuple(sum(other > place for other in places) for place in places)
    turn.add(events.Ended(why, places, points))


def closing_time(deal: Deal) -> int | None:
    return deal.rules.match_minutes and deal.rules.match_minutes * 60_000


def deadline(state: State) -> int | None:
    times = (state.deadline, closing_time(state.deal))
    return min((time for time in times if time is not None), default=None)


def result(state: State) -> Result | None:
    return Result(state.ended.places, state.ended.points) if state.ended else None


def plays_on(deal: Deal, totals: Sequence[int]) -> bool:
    return deal.rules.target is not None and max(totals) < deal.rules.target


def _new_deadline(turn: Turn, seat: int) -> int | None:
    allowed = turn.state.deal.turn_ms[seat]
    return None if allowed is None else turn.now + allowed


def _next_seat(state: State) -> int:
    count = len(state.seats)
    clockwise = ((state.turn + step) % count for step in range(1, count + 1))
    return next(seat for seat in clockwise if seat not in state.out)
