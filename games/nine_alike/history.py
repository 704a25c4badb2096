"""One seat's answers, offers, swaps and STOPs, with the cards as that seat saw them."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from games.engine.players import Step
from games.engine.working import Solved, Stage
from games.nine_alike import events
from games.nine_alike.deal import Deal
from games.nine_alike.events import Event
from games.nine_alike.feedback import Worked, worked
from games.nine_alike.seat import Held
from games.nine_alike.state import State

Kind = Literal["answer", "offer", "take", "stop", "taken", "withdrew", "left", "scored"]


class Detail(Struct, frozen=True):
    kind: Kind
    round: int
    cards: tuple[Worked, ...] = ()
    got: tuple[Worked, ...] = ()
    other: int | None = None
    points: int = 0
    answer: str = ""
    is_second_try: bool = False


def step(state: State, event: Event, at: int, seat: int) -> Step | None:
    deal, own = state.deal, state.seats[seat]
    took = at - own.moved_at or None
    match event:
        case Solved() if event.seat == seat and own.sheet:
            task = own.sheet.task(event.task)
            card = Worked("", task.text, deal.key.simplify(task.text))
            is_second = task.stage == Stage.HINTED
            detail = Detail(
                "answer", state.round, (card,), answer=event.answer, is_second_try=is_second
            )
            diagnoses = (event.diagnosis,) if event.diagnosis else ()
            return Step(at, took, event.right, detail, diagnoses)
        case events.Offered(by_table=False) if event.seat == seat:
            cards = worked(deal.key, own.held(event.cards))
            return Step(at, took, verdict(deal, cards), Detail("offer", state.round, cards))
        case events.Swapped(taker, maker) if taker.seat == seat:
            detail = _swap("take", state, taker, maker)
            return Step(at, took, verdict(deal, detail.cards), detail)
        case events.Swapped(taker, maker) if maker.seat == seat:
            return Step(at, None, None, _swap("taken", state, maker, taker))
        case events.Missed() if event.seat == seat:
            cards = worked(deal.key, own.held(event.cards))
            return Step(at, took, False, Detail(event.attempt, state.round, cards), event.diagnoses)
        case events.Withdrew() if event.seat == seat:
            return Step(at, None, None, Detail("withdrew", state.round))
        case events.Left() if event.seat == seat:
            return Step(at, None, None, Detail("left", state.round))
        case events.Scored(points=points):
            cards = worked(deal.key, sorted(own.hand, key=lambda held: held.rank))
            if event.seat != seat:
                detail = Detail("scored", state.round, cards, (), event.seat, points[seat])
                return Step(at, None, None, detail)
            detail = Detail("stop", state.round, cards, points=points[seat])
            return Step(at, took, verdict(deal, cards), detail)
    return None


def _swap(kind: Kind, state: State, side: events.Side, other: events.Side) -> Detail:
    gave = worked(state.deal.key, state.seats[side.seat].held(side.gives))
    got = worked(state.deal.key, received(state, side, other))
    return Detail(kind, state.round, gave, got, other.seat)


def received(state: State, side: events.Side, other: events.Side) -> tuple[Held, ...]:
    """As they look in the hand that gets them."""
    after = state.seats[side.seat].swapped(
        side, state.seats[other.seat].held(other.gives), state.deal
    )
    return after.held(after.fresh)


def verdict(deal: Deal, alike: Sequence[object]) -> bool | None:
    """One card, plain ones, or those from a labelled pile, show no maths."""
    return True if deal.rules.has_maths and not deal.rules.has_work and len(alike) > 1 else None
