"""What the table does by itself: start, score and deal rounds, and stand in for the absent."""

from random import Random
from typing import TypeAlias

from games.engine.log import Draft
from games.engine.players import Result, places_by
from games.nine_alike import events
from games.nine_alike.deal import points_for, shuffled_hands
from games.nine_alike.events import Event
from games.nine_alike.fresh_forms import dealt_texts, next_values
from games.nine_alike.rules import BLANK_ROUNDS_THAT_END, MS_FOR_THE_DEALER
from games.nine_alike.seat import are_alike
from games.nine_alike.state import State

Table: TypeAlias = Draft[State, Event]

MS_TO_SHOW, MS_TO_SHOW_WITH_MATHS = 7000, 12_000
MOST_MS_TO_WORK = 60_000
MS_OF_WARNING = 20_000


def phase_ms(state: State) -> int | None:
    rules = state.deal.rules
    if state.phase == "trading":
        return rules.round_ms
    if state.phase == "sorting":
        return MOST_MS_TO_WORK if rules.has_work else rules.sorting_ms + MS_FOR_THE_DEALER
    return MS_TO_SHOW_WITH_MATHS if rules.has_maths and not rules.has_work else MS_TO_SHOW


def phase_ends(state: State) -> int | None:
    length = phase_ms(state)
    return None if length is None else state.since + length


def away_from(state: State, seat: int) -> int | None:
    own = state.seats[seat]
    if state.phase != "trading" or own.is_away:
        return None
    return max(own.moved_at + state.deal.patience_ms[seat], state.since + MS_OF_WARNING)


def deadline(state: State) -> int | None:
    times = [phase_ends(state), *(away_from(state, seat) for seat in range(len(state.seats)))]
    return min((time for time in times if time is not None), default=None)


def expire(table: Table) -> None:
    state = table.state
    if state.phase == "sorting":
        begin_trading(table)
    elif state.phase == "showing":
        _move_on(table)
    elif _has_come(phase_ends(state), table):
        score(table, "time")
    else:
        for seat in range(len(state.seats)):
            if _has_come(away_from(state, seat), table):
                table.add(events.Left(seat))
                stand_in(table, seat)


def are_most_ready(state: State) -> bool:
    present = [seat for seat in state.seats if not seat.is_away]
    return 2 * sum(seat.is_ready for seat in present) > len(present)


def begin_trading(table: Table, caller: int | None = None) -> None:
    table.add(events.Started(caller))
    for seat in range(len(table.state.seats)):
        stand_in(table, seat)


def stand_in(table: Table, seat: int) -> None:
    """Offer an absent player's oldest card, so that any card is free within nine swaps."""
    own = table.state.seats[seat]
    if own.is_away:
        table.add(events.Offered(seat, (min(held.handle for held in own.hand),), by_table=True))


def score(table: Table, why: events.RoundEnding, caller: int | None = None) -> None:
    state = table.state
    points = tuple(
        seat.marks.points + (points_for(seat.hand[0].rank) if are_alike(seat.hand) else 0)
        for seat in state.seats
    )
    marks = tuple(seat.marks.points for seat in state.seats if state.deal.rules.has_work)
    table.add(events.Scored(why, points, caller, marks))


def end(table: Table) -> None:
    phase = table.state.phase
    if phase == "trading" or (phase == "sorting" and table.state.deal.rules.has_work):
        score(table, "teacher")
    _finish(table, "target" if _is_won(table.state) else "teacher")


def result(state: State) -> Result | None:
    return Result(state.ended.places, state.totals) if state.ended else None


def due_ending(state: State) -> events.Ending | None:
    """Why no round will follow the one that has been scored."""
    if _is_won(state):
        return "target"
    return "blank" if state.blank_rounds >= BLANK_ROUNDS_THAT_END else None


def _move_on(table: Table) -> None:
    if why := due_ending(table.state):
        _finish(table, why)
    else:
        table.add(_next_deal(table.state, table.chance))


def _next_deal(state: State, chance: Random) -> events.Dealt:
    deal, players = state.deal, len(state.seats)
    dealer = (state.dealer + 1) % players
    hands = shuffled_hands(deal.rules, deal.key, players, deal.head_start, chance)
    if not deal.rules.has_work:
        return events.Dealt(dealer, hands)
    values = next_values(deal.key, state.played_values, players, chance)
    sheets = [seat.sheet for seat in state.seats if seat.sheet]
    texts = dealt_texts(deal, sheets, hands, values, chance)
    return events.Dealt(dealer, hands, tuple(values), texts)


def _finish(table: Table, why: events.Ending) -> None:
    table.add(events.Ended(why, places_by([-total for total in table.state.totals])))


def _is_won(state: State) -> bool:
    return max(state.totals) >= state.deal.rules.target


def _has_come(time: int | None, table: Table) -> bool:
    return time is not None and time <= table.now
