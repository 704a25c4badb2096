"""One seat's moves, each with the top card that it answered."""

from typing import Literal

from msgspec import Struct

from games.cards.answer_key import Operation
from games.cards.card import Card, Suit
from games.eights import events
from games.eights.deal import EIGHT
from games.eights.events import Event, Fault
from games.eights.feedback import Worked, worked
from games.eights.state import State
from games.engine import working
from games.engine.players import Step
from games.engine.working import Place, Solved, Stage

Kind = Literal[
    "suit", "equivalence", "eight", "combination", "wrong", "solved", "declined",
    "drew", "penalty", "passed", "late", "called", "caught", "was-caught",
]  # fmt: skip


class Work(Struct, frozen=True):
    """An answer, and what came of it."""

    text: str
    answer: str
    simplest: str
    stage: Stage
    place: Place
    similar: str


class Detail(Struct, frozen=True):
    kind: Kind
    top: Worked
    asked: Suit | None
    """The suit named on the top card."""
    tried: tuple[Worked, ...] = ()
    op: Operation | None = None
    named: Suit | None = None
    fault: Fault | None = None
    drawn: Card | None = None
    other: int | None = None
    solved: Work | None = None


def step(state: State, event: Event, at: int, seat: int) -> Step | None:
    deal = state.deal
    # A move that wakes the table starts its own clock, so its time is not known.
    took = at - state.thinking_since or None
    top = Worked(state.top, deal.key.simplify(state.top.text)), state.named
    match event:
        case events.Played(attempt=attempt) if event.seat == seat:
            cards = state.held(seat, attempt.cards)
            kind = "combination" if attempt.op else reason(state, cards[0])
            tried = worked(cards, attempt, deal.key)
            return Step(at, took, True, Detail(kind, *top, tried, attempt.op, event.named))
        case events.Missed(attempt=attempt) if event.seat == seat:
            tried = worked(state.held(seat, attempt.cards), attempt, deal.key, event.wrong_answers)
            detail = Detail("wrong", *top, tried, attempt.op, fault=event.fault)
            return Step(at, took, False, detail, event.diagnoses)
        case Solved() if event.seat == seat:
            since = state.seats[seat].sheet.answered_at
            diagnoses = (event.diagnosis,) if event.diagnosis else ()
            detail = Detail("solved", *top, solved=_work(state, event))
            return Step(at, at - since or None, event.right, detail, diagnoses)
        case events.Declined(timed_out=late) if event.seat == seat:
            return Step(at, None if late else took, None, Detail("declined", *top))
        case events.Drew(timed_out=False) if event.seat == seat:
            return Step(at, took, None, Detail("drew", *top, drawn=deal.card(event.card, seat)))
        case events.Drew() | events.Penalised() if event.seat == seat:
            return Step(at, None, None, Detail("penalty", *top, drawn=deal.card(event.card, seat)))
        case events.Passed(timed_out=late) if event.seat == seat:
            return Step(
                at, None if late else took, None, Detail("late" if late else "passed", *top)
            )
        case events.Called() if event.seat == seat:
            return Step(at, None, None, Detail("called", *top))
        case events.Caught() if event.seat == seat:
            return Step(at, None, None, Detail("caught", *top, other=event.target))
        case events.Caught() if event.target == seat:
            return Step(at, None, None, Detail("was-caught", *top, other=event.seat))
    return None


def _work(state: State, event: Solved) -> Work:
    own = state.seats[event.seat]
    task = working.after(own.sheet, event, 0).task(event.task)
    place: Place = "table" if task.text == state.top.text else "practice"
    return Work(
        text=task.text,
        answer=event.answer,
        simplest=state.deal.key.simplify(task.text),
        stage=task.stage,
        place="hand" if task.text in own.texts else place,
        similar=event.similar,
    )


def reason(state: State, card: Card) -> Kind:
    """The plainest reason why the card could be played."""
    if card.rank == EIGHT:
        return "eight"
    return "suit" if card.suit == state.suit else "equivalence"
