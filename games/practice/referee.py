"""The moves, and what follows from them."""

from typing import TypeAlias

from games.engine.log import Draft
from games.engine.structs import SentMove
from games.learning.answers import is_right
from games.learning.diagnosis import diagnose
from games.messages import Message, Refusal
from games.messages import gettext_noop as _
from games.practice.state import Answered, Ended, Event, State, Turned

OUT_OF_ORDER = Message(_("Answer each card once, and then go on."))


class Answer(SentMove, frozen=True):
    answer: str


class Next(SentMove, frozen=True):
    """After reading why an answer was wrong."""


Move: TypeAlias = Answer | Next


def decide(draft: Draft[State, Event], seat: int, move: Move) -> None:
    state, key = draft.state, draft.state.deal.key
    if state.is_answered != isinstance(move, Next):
        raise Refusal("out-of-order", OUT_OF_ORDER)
    if isinstance(move, Answer):
        text = state.card.text
        answer = key.kind.as_meant(move.answer, text)
        if not is_right(answer, text, key, decimal_sign=draft.decimal_sign):
            draft.add(Answered(answer, diagnose(text, answer, key)))
            return
        draft.add(Answered(answer))
    if state.number + 1 < len(state.deal.cards):
        draft.add(Turned())
    else:
        end(draft)


def may_take_algebra(state: State, seat: int, move: Move) -> bool:
    return isinstance(move, Answer) and move.answer != state.deal.key.simplify(state.card.text)


def end(draft: Draft[State, Event]) -> None:
    draft.add(Ended(sum(answered.diagnosis is None for answered in draft.state.answers)))
