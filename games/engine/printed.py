"""Numbers in a view that a page only prints: times, handles and counters.

They differ at every move, and so would make every part new. A part that differs only in these
is rendered once. Its template may print them and ask whether they are set, and nothing else.
"""

from functools import cache
from typing import Annotated, Any, TypeAlias, get_args, get_type_hints

from msgspec import Struct

Printed: TypeAlias = Annotated[int, "printed"]


@cache
def printed_fields(kind: type[Any]) -> tuple[str, ...]:
    """Those that are `Printed`, `Printed | None` or `tuple[Printed, ...]`."""
    hints = get_type_hints(kind, include_extras=True) if issubclass(kind, Struct) else {}
    return tuple(name for name, hint in hints.items() if Printed in (hint, *get_args(hint)))
