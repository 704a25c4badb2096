"""What a page only prints of a view: times, handles, counters, cards and expressions.

They differ at every move, and so would make every part new. A part that differs only in these
is rendered once, and they and the names are filled in afterwards. So a partial may only print them,
test whether they are set, compare two expressions, and pass them to `{% card %}` (a card in the
look `whole` only), `maths` and `handle`.
"""

from functools import cache
from typing import Annotated, Any, TypeAlias, get_args, get_type_hints

from msgspec import Struct

from games.cards.card import Card

Printed: TypeAlias = Annotated[int, "printed"]
PrintedMaths: TypeAlias = Annotated[str, "printed"]
PrintedCard: TypeAlias = Annotated[Card, "printed"]


@cache
def printed_fields(kind: type[Any]) -> tuple[str, ...]:
    """Those that have one of the types: alone, with None, or in a tuple."""
    hints = get_type_hints(kind, include_extras=True) if issubclass(kind, Struct) else {}
    printed = {Printed, PrintedMaths, PrintedCard}
    return tuple(name for name, hint in hints.items() if printed & {hint, *get_args(hint)})
