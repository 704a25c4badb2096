"""What a player can ask to do. Cards are named by their handles."""

from typing import Literal, TypeAlias

from games.cards.answer_key import Operation
from games.cards.card import Suit
from games.engine.structs import SentMove
from games.engine.working import Solve


class Play(SentMove, frozen=True):
    card: int
    answer: str = ""
    """For a card that is not worked out yet. It is judged first, as by a `Solve`."""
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
    """Also declines the extra card."""


class Call(SentMove, frozen=True):
    pass


class Catch(SentMove, frozen=True):
    target: int


class Wake(SentMove, frozen=True):
    pass


class Dismiss(SentMove, frozen=True):
    """The feedback has been read, and is closed on all the player's devices."""


TurnMove: TypeAlias = Play | Combine | Draw | Pass
Move: TypeAlias = TurnMove | Solve | Call | Catch | Wake | Dismiss
