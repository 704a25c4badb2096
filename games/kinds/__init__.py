"""The kinds of deck. The games ask a deck's kind for its maths, and need not know which it is."""

from games.kinds.equations import EQUATIONS
from games.kinds.expressions import EXPRESSIONS, Expressions
from games.kinds.kind import DeckKind, Notation
from games.kinds.names import KINDS
from games.kinds.quantities import QUANTITIES
from games.kinds.stored import HasKind

__all__ = [
    "EQUATIONS",
    "EXPRESSIONS",
    "KINDS",
    "QUANTITIES",
    "DeckKind",
    "Expressions",
    "HasKind",
    "Notation",
]
