"""Where the tables in a list begin. An export may hold several, each with its own header."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest

from classroom.roster.lists import cells, headings, roles
from classroom.roster.lists.headings import Kind
from classroom.roster.lists.roles import Role

Row = list[str]

LONGEST_TITLE = 3
NAME = re.compile("namn|navn|name", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Table:
    header: Row
    body: list[Row] = field(default_factory=list)
    # The rows above the first table, which were taken for its title.
    title: list[Row] = field(default_factory=list)

    @cached_property
    def kinds(self) -> list[Kind | None]:
        return [headings.kind(heading) for heading in self.header]

    @cached_property
    def role_columns(self) -> dict[int, Role | None]:
        """The columns that hold roles, each with the role of a row that has no known word there."""
        full = [row for row in self.body if not alone(row)]
        is_of_pupils = any(
            headings.is_over_names(cell) and headings.names_a_pupil(cell) for cell in self.header
        )
        columns: dict[int, Role | None] = {}
        for column, kind in enumerate(self.kinds):
            found = [role for row in full if (role := roles.role(row[column]))]
            if Role.PUPIL in found:
                is_complete = kind is Kind.ROLE or len(found) * 2 > len(full)
                columns[column] = Role.UNCLEAR if is_complete else None
            # A column without pupils may say what a guardian is to the pupil.
            elif found and Kind.GUARDIAN not in self.kinds:
                is_rare = kind in (None, Kind.ROLE) and len(found) * 2 < len(self.body)
                if is_rare or Role.UNCLEAR in found or (kind is Kind.ROLE and not is_of_pupils):
                    columns[column] = None
        return columns

    @cached_property
    def _columns_with_commas(self) -> set[int]:
        return {
            column
            for column, values in enumerate(zip(*self.body, strict=True))
            if sum("," in value for value in values) * 2 > len(values)
        }

    def name_and_role(self, row: Row, column: int) -> tuple[str, Role | None]:
        """Where names are written with a comma, “Berisha Moe, Mentor” is one of them."""
        name, role = roles.without_role(row[column])
        is_one_name = "," not in name and row[column] == f"{name}, Mentor"
        if is_one_name and column in self._columns_with_commas:
            return row[column], None
        return name, role

    def under(self, *kinds: Kind | None) -> list[int]:
        return [at for at, kind in enumerate(self.kinds) if kind in kinds]


def tables_in(rows: list[Row]) -> list[Table]:
    """Split rows of equal length at their headers. A header on a new page is passed over."""
    different = {tuple(row) for row in rows if not alone(row)}
    role_columns = {
        column
        for column, values in enumerate(zip(*different, strict=True))
        if sum(bool(roles.role(cell)) for cell in values) > max(1, len(values) / 3)
    }
    title: list[Row] = []
    tables: list[Table] = []
    for row in rows:
        if not _is_header(row, role_columns, is_first=not tables):
            (tables[-1].body if tables else title).append(row)
        elif not tables or row != tables[-1].header:
            above = tables[-1].header if tables and not tables[-1].body else []
            tables.append(Table(_below(above, row), title=[] if tables else title))
    if tables:
        return tables
    top = next((at for at, row in enumerate(rows[: LONGEST_TITLE + 1]) if not alone(row)), 0)
    if _heads_numbers(rows[top], rows[top + 1 :]):
        return [Table(rows[top], rows[top + 1 :], rows[:top])]
    top = _title_length(rows)
    return [Table([""] * len(rows[0]), rows[top:], rows[:top])]


def alone(row: Row) -> str:
    """The row's only cell, if it has no more."""
    return max(row) if row.count("") == len(row) - 1 else ""


def _below(above: Row, header: Row) -> Row:
    """In a header of two rows, “Guardian” is written once, above the first of its columns."""
    span, joined = "", []
    for upper, cell in zip_longest(above, header, fillvalue=""):
        span = upper or span
        joined.append(f"{span} {cell}" if headings.kind(span) is Kind.GUARDIAN else cell)
    return joined


def _is_header(row: Row, role_columns: set[int], is_first: bool) -> bool:
    filled = {at: cell for at, cell in enumerate(row) if cell}
    known = {at: cell for at, cell in filled.items() if headings.is_only_a_heading(cell)}
    over_names = {at: cell for at, cell in known.items() if headings.is_over_names(cell)}
    if any(NAME.search(cell) for cell in over_names.values()):
        return True
    if not is_first and any(roles.role(row[at]) for at in role_columns):
        return False
    if len(known) == len(filled) > 1 and (over_names or not known.keys() & role_columns):
        return True
    # “Elev” is also a role and the caption of a section, and “Last” is also a name.
    if len(filled) == 1 or not known.keys() - role_columns:
        return False
    if heads := [over_names[at] for at in over_names.keys() - role_columns]:
        return len(known) > 1 or (is_first and any(map(roles.role, heads)))
    # One known word, as in “Klass;9B”, does not make a header.
    return is_first and len(known.keys() - role_columns) > 1


def _heads_numbers(row: Row, below: list[Row]) -> bool:
    """A header of unknown words shows by a word above a column of numbers."""
    return (
        not alone(row)
        and bool(below)
        and any(
            cell.isalpha() and all(other[column][:1].isdigit() for other in below)
            for column, cell in enumerate(row)
        )
    )


def _title_length(rows: list[Row]) -> int:
    """A title stands above “Elever”, lacks the names' numbering, or has the only digits."""
    lines = [" ".join(row).strip() for row in rows]
    captions = [roles.role(line) for line in lines[:-1]]
    if Role.PUPIL in captions and any(captions[: LONGEST_TITLE + 1]):
        return next(top for top, role in enumerate(captions) if role)
    numbered = [bool(cells.NUMBERING.match(line)) for line in lines]
    lettered = [not re.search(r"\d", line) for line in lines]
    for is_listed in (numbered, lettered):
        top = is_listed.index(True) if any(is_listed) else 0
        if 0 < top <= LONGEST_TITLE and top * 2 < len(rows) and all(is_listed[top:-1]):
            return top
    return int(headings.may_be_title(lines[0]) and bool(alone(rows[0])))
