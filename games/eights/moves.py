"""What a player can ask to do. Cards are named by their handles."""

from typing import Literal, TypeAlias

from msgspec import Struct

from games.cards.answer_key import Operation
from games.cards.card import Suit


class _Move(Struct, frozen=True, forbid_unknown_fields=True, tag_field="do", tag=str.lower):
    pass


class Play(_Move, frozen=True):
    card: int
    answer: str = ""
    suit: Suit | None = None
    call: bool = False


class Combine(_Move, frozen=True):
    cards: tuple[int, int]
    op: Operation
    top: Literal[0, 1]
    answers: tuple[str, str] = ("", "")
    call: bool = False


class Draw(_Move, frozen=True):
    pass


class Pass(_Move, frozen=True):
    pass


class Call(_Move, frozen=True):
    pass


class Catch(_Move, frozen=True):
    target: int


class Wake(_Move, frozen=True):
    pass


TurnMove: TypeAlias = Play | Combine | Draw | Pass
Move: TypeAlias = TurnMove | Call | Catch | Wake
