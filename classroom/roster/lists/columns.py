"""Which columns of a table hold the pupils' names."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise, permutations

from classroom.roster.lists import cells, headings
from classroom.roster.lists.headings import Kind

Row = list[str]
# The columns whose cells, joined in this order, make a name.
Pick = tuple[int, ...]

HEADER_WITHIN = 25
LONGEST_TITLE = 3


@dataclass(frozen=True)
class Table:
    header: Row
    body: list[Row]
    # Rows above a list without a header that were taken for its title.
    title: tuple[Row, ...] = ()

    @classmethod
    def of(cls, rows: list[Row]) -> "Table":
        """Split rows of equal length at the header. What stands above it is a title."""
        candidates = [row for row in rows[:HEADER_WITHIN] if not _is_data(row, rows)]
        header = max(candidates, key=_header_score, default=[])
        if any(_header_score(header)):
            return cls(header, rows[rows.index(header) + 1 :])
        if _heads_numbers(rows[0], rows[1:]):
            return cls(rows[0], rows[1:])
        top = _title_length(rows)
        return cls([""] * len(rows[0]), rows[top:], tuple(rows[:top]))

    def names(self, pick: Pick) -> list[str]:
        return [name for row in self.body if (name := self.name_on(row, pick))]

    def name_on(self, row: Row, pick: Pick) -> str:
        if self._is_about_the_list(row, pick):
            return ""
        name = " ".join(filter(None, (cells.name_in(row[column]) for column in pick)))
        is_backwards = headings.kind(self.header[pick[0]]) is Kind.FAMILY_THEN_GIVEN
        return cells.given_first(name) if is_backwards and "," not in row[pick[0]] else name

    def picks(self) -> tuple[list[Pick], bool]:
        """The ways to read the names, and whether the first is sure."""
        filled = [column for column in range(len(self.header)) if self._holds_words(column)]
        if headed := self._by_headings(filled):
            return headed, len(headed) == 1
        columns = self._under(filled, None, Kind.GIVEN, Kind.FAMILY)
        columns = [column for column in columns if self._varies(column)] or columns
        if len(columns) == 2 and not any(self.header) and (ordered := self._by_endings(*columns)):
            return [ordered], True
        pairs = [pair for neighbours in pairwise(columns) for pair in permutations(neighbours)]
        singles = [(column,) for column in columns]
        is_sure = len(columns) == 1 and (
            not self.header[columns[0]] or bool(self._under(columns, Kind.GIVEN))
        )
        return [*pairs, *singles], is_sure

    def _under(self, columns: Iterable[int], *kinds: Kind | None) -> list[int]:
        return [column for column in columns if headings.kind(self.header[column]) in kinds]

    def _by_headings(self, columns: list[int]) -> list[Pick]:
        given, family = self._under(columns, Kind.GIVEN), self._under(columns, Kind.FAMILY)
        whole = self._under(columns, Kind.WHOLE, Kind.FAMILY_THEN_GIVEN)
        middle = self._under(range(len(self.header)), Kind.MIDDLE)
        if family and not given:
            # Beside a family name, “Name” is the given name.
            given = [column for column in whole if not self._repeats(column, family[0])]
        if given and family:
            return [(first, *middle[:1], last) for first, last in zip(given, family, strict=False)]
        return [(column,) for column in whole]

    def _by_endings(self, left: int, right: int) -> Pick | None:
        """Order two columns without headings, if only one of them reads as family names."""
        for given, family in permutations((left, right)):
            if cells.are_given_then_family(self.names((given,)), self.names((family,))):
                return given, family
        return None

    def _is_about_the_list(self, row: Row, pick: Pick) -> bool:
        """A title, a total, or the header again on a new page."""
        picked = [row[column] for column in pick if row[column]]
        if all(map(headings.is_over_names, picked)) or next(filter(None, row)).endswith(":"):
            return True
        return any(map(headings.is_title, picked))

    def _holds_words(self, column: int) -> bool:
        filled = [row[column] for row in self.body if row[column]]
        words = [name for name in self.names((column,)) if len(name) > 1]
        return bool(words) and len(words) * 3 >= len(filled)

    def _varies(self, column: int) -> bool:
        """Unlike a gender, a group or the odd remark."""
        return len(set(self.names((column,)))) * 2 > len(self.body)

    def _repeats(self, column: int, family: int) -> bool:
        return sum(row[family] in row[column] for row in self.body) * 2 > len(self.body)


def _header_score(row: Row) -> tuple[int, int]:
    filled = [cell for cell in row if cell]
    over_names = sum(map(headings.is_over_names, filled))
    known = sum(headings.kind(cell) is not None for cell in filled)
    # One known word, as in “Klass;9B”, does not make a header.
    return (over_names, len(filled)) if over_names or known > 1 else (0, 0)


def _is_data(row: Row, rows: list[Row]) -> bool:
    """As where a column of roles says “Elev” on every row."""
    known = [column for column, cell in enumerate(row) if headings.kind(cell)]
    return len(known) < sum(map(bool, row)) and all(
        sum(other[column] == row[column] for other in rows) * 2 > max(len(rows), 2)
        for column in known
    )


def _heads_numbers(row: Row, below: list[Row]) -> bool:
    """A header of unknown words shows by a word above a column of numbers."""
    return (
        sum(map(bool, row)) > 1
        and bool(below)
        and any(
            cell.isalpha() and all(other[column][:1].isdigit() for other in below)
            for column, cell in enumerate(row)
        )
    )


def _title_length(rows: list[Row]) -> int:
    """A title shows by lacking the number that every name has, or by having the only digits."""
    lines = [" ".join(row).strip() for row in rows]
    numbered = [bool(cells.NUMBERING.match(line)) for line in lines]
    lettered = [not re.search(r"\d", line) for line in lines]
    for is_listed in (numbered, lettered):
        top = is_listed.index(True) if any(is_listed) else 0
        if 0 < top <= LONGEST_TITLE and top * 2 < len(rows) and all(is_listed[top:-1]):
            return top
    return 0
