"""The kinds by their ids, and by the names of a column that is read without its deck."""

from games.kinds.equations import EQUATIONS
from games.kinds.expressions import EXPRESSIONS, Expressions
from games.kinds.kind import DeckKind
from games.kinds.quantities import QUANTITIES

WITH_POSITIVE_LETTERS = Expressions(positive_letters=True)

KINDS: dict[str, DeckKind] = {kind.id: kind for kind in (EXPRESSIONS, EQUATIONS, QUANTITIES)}
_NAMED = KINDS | {"positive-expressions": WITH_POSITIVE_LETTERS}


def name_of(kind: DeckKind) -> str:
    return next(name for name, one in _NAMED.items() if one == kind)


def kind_named(name: str) -> DeckKind:
    return _NAMED[name]
