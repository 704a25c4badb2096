"""A table on its way to a file."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple, TypeAlias

Cell: TypeAlias = str | int | float | datetime | None


class Sheet(NamedTuple):
    columns: Sequence[tuple[str, int]]
    """Each heading, and its width in characters."""
    rows: Iterable[Sequence[Cell]]
