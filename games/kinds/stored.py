"""How a kind is stored: in the fields `kind_id` and `positive_letters`."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from games.kinds.kind import DeckKind
from games.kinds.names import KINDS, WITH_POSITIVE_LETTERS


class HasKind(Struct, frozen=True):
    """Each subclass declares the fields itself, so that they keep their places in the JSON."""

    @property
    def kind(self: Any) -> DeckKind:
        return WITH_POSITIVE_LETTERS if self.positive_letters else KINDS[self.kind_id]

    def with_kind(self, kind: DeckKind) -> Self:
        return replace(self, kind_id=kind.id, positive_letters=kind == WITH_POSITIVE_LETTERS)
