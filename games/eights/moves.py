"""What a player can ask to do. Cards are named by their handles."""

from typing import Literal, TypeAlias

from games.cards.answer_key import Operation
from games.cards.card import Suit
from games.engine.structs import SentMove


class Play(SentMove, frozen=True):
    card: int
    answer: str = ""
    suit: Suit | None = None
    call: bool = False


class Combine(SentMove, frozen=True):
    cards: tuple[int, int]
    op: Operation
    top: Literal[0, 1]
    answers: tuple[str, str] = ("", "")
    call: bool = False


class Draw(SentMove, frozen=True):
    pass


class Pass(SentMove, frozen=True):
    pass


class Call(SentMove, frozen=True):
    pass


class Catch(SentMove, frozen=True):
    target: int


class Wake(SentMove, frozen=True):
    pass


class Dismiss(SentMove, frozen=True):
    """The feedback has been read, and is closed on all the player's devices."""


TurnMove: TypeAlias = Play | Combine | Draw | Pass
Move: TypeAlias = TurnMove | Call | Catch | Wake | Dismiss
