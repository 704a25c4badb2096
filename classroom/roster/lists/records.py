"""A web page's table of people, copied so that each person takes several lines."""

import re
from collections import Counter
from itertools import pairwise

from classroom.roster.lists import cells, headings, roles
from classroom.roster.lists.tables import Row


def rows_in(lines: list[str]) -> list[Row] | None:
    """Name, class and role, if every person's lines end with their role, as in Canvas."""
    lines = [line.strip() for line in lines]
    said = {at: role for at, line in enumerate(lines) if (role := roles.role(cells.tidy(line)))}
    if len(said) < 2 or roles.Role.PUPIL not in said.values():
        return None
    spans = [lines[start + 1 : end] for start, end in pairwise([-1, *said, len(lines)])]
    records = [[cells.tidy(cell) for line in span for cell in line.split("\t")] for span in spans]
    bearers = Counter(cell for record in records for cell in set(record))
    # A section or a job title stands by many, and a name by two or three at most.
    fewest = min(len(said), max(3, len(said) // 5))
    shared = {cell for cell, count in bearers.items() if count >= fewest}
    *names, below = [_names_in(record, shared) for record in records]
    # Roles above the names are captions.
    if below or not names[0]:
        return None
    people = [each for each in zip(names, records, said, strict=False) if each[1]]
    if any(len(own) != 1 for own, _record, _end in people):
        return None
    rows = [[own[0], _class_in(record), lines[end]] for own, record, end in people]
    return [["Name", "Class", "Role"], *rows]


def _names_in(record: list[str], shared: set[str]) -> list[str]:
    written = (roles.without_role(cell)[0] for cell in record if cell not in shared)
    names = Counter(
        name
        for cell in written
        if (name := cells.name_in(cell))
        and not (re.search(r"\d", cell) or headings.is_over_names(cell) or headings.is_title(cell))
    )
    # The name is also the text of the picture before it.
    twice = [name for name, count in names.items() if count > 1]
    return twice or [name for name in names if " " in name and not name.split()[-1].islower()]


def _class_in(record: list[str]) -> str:
    words = (word for cell in record for word in cell.split())
    return next((word for word in words if re.fullmatch(r"\d{1,2}[A-Z]", word)), "")
