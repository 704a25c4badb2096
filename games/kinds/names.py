"""A kind's name, for a column that is read without its deck."""

from games.kinds.expressions import EXPRESSIONS, Expressions
from games.kinds.kind import DeckKind

KINDS: dict[str, DeckKind] = {
    "expressions": EXPRESSIONS,
    "positive-expressions": Expressions(positive_letters=True),
}


def name_of(kind: DeckKind) -> str:
    return next(name for name, one in KINDS.items() if one == kind)
