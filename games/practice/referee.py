"""The moves, and what follows from them."""

from typing import TypeAlias

from msgspec.structs import replace

from games.engine import working
from games.engine.log import Draft
from games.engine.structs import SentMove
from games.messages import Message, Refusal
from games.messages import gettext_noop as _
from games.practice.deal import supply_of
from games.practice.state import Ended, Event, State, Turned

OUT_OF_ORDER = Message(_("Answer the card first."))


class Next(SentMove, frozen=True):
    """After reading steps that no similar card follows."""


Move: TypeAlias = working.Solve | Next


def decide(draft: Draft[State, Event], seat: int, move: Move) -> None:
    state = draft.state
    if isinstance(move, working.Solve):
        _answer(draft, move)
    elif state.task.is_open:
        raise Refusal("out-of-order", OUT_OF_ORDER)
    elif state.cards_left > 0:
        draft.add(Turned())
    else:
        end(draft)


def _answer(draft: Draft[State, Event], move: working.Solve) -> None:
    """A similar card is one of the round's, but the last of them can bring one more."""
    state = draft.state
    solved = working.judge(
        state.sheet,
        move,
        supply_of(state.deal),
        state.deal.key,
        may_replace=False,
        offers_more=state.cards_left > 0,
        decimal_sign=draft.decimal_sign,
    )
    draft.add(replace(solved, similar="") if state.cards_left < 0 else solved)
    quota = draft.state.quota
    if draft.state.task.is_right or (quota and quota.is_met):
        end(draft)


def may_take_algebra(state: State, seat: int, move: Move) -> bool:
    return isinstance(move, working.Solve) and working.is_slow(state.sheet, move, state.deal.key)


def end(draft: Draft[State, Event]) -> None:
    draft.add(Ended(draft.state.sheet.right))
