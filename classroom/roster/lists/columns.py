"""Which columns of a table hold the pupils' names."""

from itertools import pairwise, permutations

from classroom.roster.lists import cells, headings, roles
from classroom.roster.lists.headings import Kind
from classroom.roster.lists.tables import Row, Table, alone

# The columns whose cells, joined in this order, make a name.
Pick = tuple[int, ...]

# Enough rows to tell what a column holds.
SAMPLE = 100


def guessed(table: Table) -> tuple[list[Pick], bool]:
    """The ways to read a table whose headings do not tell, and whether the first is sure."""
    columns = _with_names(table, None, Kind.GIVEN, Kind.FAMILY)
    columns = [column for column in columns if _varies(table, column)] or columns
    if len(columns) == 2 and not any(table.header):
        for given, family in permutations(columns):
            if cells.are_given_then_family(_names(table, given), _names(table, family)):
                return [(given, family)], True
    halves = [two for two in pairwise(columns) if not all(_is_whole(table, at) for at in two)]
    pairs = [pair for neighbours in halves for pair in permutations(neighbours)]
    singles = [(column,) for column in columns]
    is_sure = len(columns) == 1 and (
        not table.header[columns[0]] or columns[0] in table.under(Kind.GIVEN)
    )
    return [*pairs, *singles], is_sure


def by_headings(table: Table) -> list[Pick]:
    given, family = _with_names(table, Kind.GIVEN), _with_names(table, Kind.FAMILY)
    whole = _with_names(table, Kind.WHOLE, Kind.FAMILY_THEN_GIVEN)
    middle = table.under(Kind.MIDDLE)
    if family and not given:
        # Beside a family name, “Name” is the given name.
        given = [column for column in whole if not _repeats(table, column, family[0])]
    if given and family:
        return [(first, *middle[:1], last) for first, last in zip(given, family, strict=False)]
    return [(column,) for column in whole]


def are_side_by_side(table: Table, picks: list[Pick]) -> bool:
    """Whether the list may go on in the next column, as on a printed page or in groups."""
    whole = all(len(pick) > 1 or _is_whole(table, pick[0]) for pick in picks)
    apart = len({column for pick in picks for column in pick}) == sum(map(len, picks))
    headers = {tuple(table.header[column] for column in pick) for pick in picks}
    return len(picks) > 1 and whole and apart and len(headers) == 1


def name_on(table: Table, row: Row, pick: Pick) -> str:
    parts = (cells.name_in(table.name_and_role(row, column)[0]) for column in pick)
    name = " ".join(filter(None, parts))
    is_backwards = table.kinds[pick[0]] is Kind.FAMILY_THEN_GIVEN
    return cells.given_first(name) if is_backwards and "," not in row[pick[0]] else name


def _sample(table: Table) -> list[Row]:
    """Without captions, which stand in the first column whatever that holds."""
    rows = table.body[:SAMPLE]
    return [row for row in rows if not (roles.role(alone(row)) or headings.is_title(alone(row)))]


def _names(table: Table, column: int) -> list[str]:
    values = [row[column] for row in _sample(table)]
    if table.kinds[column] not in (Kind.GIVEN, Kind.FAMILY):
        values = [value for value in values if not roles.role(value)]
    return [name for name in map(cells.name_in, values) if name and not headings.is_title(name)]


def _is_whole(table: Table, column: int) -> bool:
    names = _names(table, column)
    return sum(" " in name for name in names) * 4 > len(names) * 3


def _with_names(table: Table, *kinds: Kind | None) -> list[int]:
    rows = _sample(table)
    return [
        column
        for column in table.under(*kinds)
        if (filled := sum(bool(row[column]) and not headings.is_title(row[column]) for row in rows))
        and sum(len(name) > 1 for name in _names(table, column)) * 3 >= filled
    ]


def _varies(table: Table, column: int) -> bool:
    """Unlike a gender, a group or the odd remark. A pupil may well have two rows."""
    names = _names(table, column)
    different = len(set(names))
    return different * 2 > len(_sample(table)) or (
        different > 2 and all(" " in name for name in names)
    )


def _repeats(table: Table, column: int, family: int) -> bool:
    return sum(row[family] in row[column] for row in table.body) * 2 > len(table.body)
