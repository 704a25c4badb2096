"""The moves, and what follows from them. No refusal tells whether an answer is right."""

from contextlib import suppress
from itertools import islice
from typing import TypeAlias

from msgspec.structs import replace

from games.algebra import Unreadable
from games.cards.answer_key import AnswerKey
from games.check.state import Begun, Ended, Event, Marked, State, Stopped
from games.engine.log import Draft
from games.engine.structs import SentMove
from games.engine.working import Solve
from games.engine.working.judging import NOT_OPEN
from games.learning.answers import is_right, is_written_as
from games.learning.diagnosis import diagnose
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

NOT_NOW = Message(_("That cannot be done just now."))
ONLY_THE_LAST_LINE = Message(_("Work on paper, and type only your final answer."))
IN_PER_CENT = Message(_("Answer in per cent, with the per cent sign."))
OTHER_VALUES_TRIED = 3


class Begin(SentMove, frozen=True):
    pass


class Stop(SentMove, frozen=True):
    """Hands in, with cards unanswered."""


Move: TypeAlias = Begin | Solve | Stop


def decide(draft: Draft[State, Event], seat: int, move: Move) -> None:
    state = draft.state
    if isinstance(move, Solve):
        if not state.is_open(move.task):
            raise Refusal("not-open", NOT_OPEN)
        draft.add(_marked(state, move, draft.decimal_sign))
        if len(draft.state.answers) == len(state.deal.cards):
            _stop(draft, Stopped())
    elif isinstance(move, Begin) and not (state.has_begun or state.stopped):
        draft.add(Begun())
    elif isinstance(move, Stop) and state.is_working:
        _stop(draft, Stopped())
    else:
        raise Refusal("out-of-order", NOT_NOW)


def call_time(draft: Draft[State, Event]) -> None:
    _stop(draft, Stopped(is_time_up=True))


def end(draft: Draft[State, Event]) -> None:
    draft.add(Ended())


def may_take_algebra(state: State, seat: int, move: Move) -> bool:
    if not (isinstance(move, Solve) and state.is_open(move.task)):
        return False
    return not is_written_as(move.answer, state.deal.key.simplify(state.text_of(move.task)))


def _stop(draft: Draft[State, Event], event: Stopped) -> None:
    draft.add(event)
    if not draft.state.deal.waits:
        end(draft)


def _marked(state: State, move: Solve, decimal_sign: str) -> Marked:
    text, key = state.text_of(move.task), state.deal.key
    answer = key.kind.as_meant(move.answer, text, key.simplify(text))
    if _is_a_line_of_working(answer, text, key):
        raise Refusal("answer", ONLY_THE_LAST_LINE)
    if key.simplify(text).endswith("%") and "%" not in answer:
        raise Refusal("answer", IN_PER_CENT)
    try:
        right = is_right(answer, text, key, decimal_sign=decimal_sign)
    except Refusal as refusal:
        if _tells_nothing(refusal, answer, text, key, decimal_sign):
            raise
        return Marked(move.task, move.answer, right=False, is_unfinished=True)
    return Marked(move.task, move.answer, right, None if right else diagnose(text, answer, key))


def _is_a_line_of_working(answer: str, text: str, key: AnswerKey) -> bool:
    """Right or wrong. In a lesson pupils type each line of an equation, and may do so by habit."""
    kind, simplest = key.kind, key.simplify(text)
    if kind.works_in_lines and not is_written_as(answer, simplest):
        with suppress(Unreadable):
            typed, wanted = kind.parse(answer), kind.parse(simplest)
            return kind.is_simplified(wanted) and not kind.is_simplified(typed)
    return False


def _tells_nothing(
    refusal: Refusal, answer: str, text: str, key: AnswerKey, decimal_sign: str
) -> bool:
    """Whether the answer would be refused in the same words if the card had another value."""
    others = (place for place in range(len(key.simplest)) if place != key.values[text])
    for place in islice(others, OTHER_VALUES_TRIED):
        other_key = replace(key, values={**key.values, text: place})
        try:
            is_right(answer, text, other_key, decimal_sign=decimal_sign)
        except Refusal as other:
            if str(other) == str(refusal):
                return True
    return False
