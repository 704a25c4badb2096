"""How a kind is stored: decks, answer keys and diagnoses have the field `positive_letters`."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from games.kinds.expressions import EXPRESSIONS, Expressions
from games.kinds.kind import DeckKind

_WITH_POSITIVE_LETTERS = Expressions(positive_letters=True)


class HasKind(Struct, frozen=True):
    """Each subclass declares the field itself, so that it keeps its place in the JSON."""

    @property
    def kind(self: Any) -> DeckKind:
        return _WITH_POSITIVE_LETTERS if self.positive_letters else EXPRESSIONS

    def with_kind(self, kind: DeckKind) -> Self:
        return replace(self, positive_letters=kind == _WITH_POSITIVE_LETTERS)
