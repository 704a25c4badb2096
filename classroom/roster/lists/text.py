"""Text, pasted or from a file, as rows of cells."""

import csv
import io
import re
from itertools import product, zip_longest

from classroom.roster.lists import cells, headings, limits, markup, records
from games.decoding import decode
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

# Text, but in a format that is no list of names.
OTHER_FORMAT = re.compile(r"[\x00-\x08\x0e-\x19]|\A(\{\\rtf|<\?xml)", re.I)
# Columns that were copied from a PDF or lined up by hand.
WIDE_GAP = re.compile(" {3,}")
# Where a PDF has single spaces, the name ends at a date of birth or an identity number.
BORN = re.compile(r"(?<=[^\W\d]) (\d\d\.\d\d\.\d{2,4}|\d{4}-\d\d-\d\d|\d{6,8}[- ]?\d{4,5}) (?=\S)")
HEADER_WITHIN = 25
UNREADABLE = Message(
    _("This kind of file cannot be read. Save it as .xlsx or CSV, or paste the names.")
)


def in_file(content: bytes) -> str:
    text = decode(content, if_not_text=UNREADABLE)
    if OTHER_FORMAT.search(text):
        raise Refusal("file-kind", UNREADABLE)
    return text


def rows_in(text: str) -> list[list[str]]:
    lines = [line for line in markup.plain(text).splitlines() if line.strip(" \t;,\x1a")]
    limits.check_rows(len(lines))
    people = markup.recipients(lines)
    if people and not _header_delimiter(lines):
        limits.check_rows(len(people))
        return [[person] for person in people]
    if len(lines) == 1 and "," in lines[0]:
        lines = [re.sub(f",?{markup.AND}", ", ", re.sub(r"(?<=\w{3})\.\s*$", "", lines[0]))]
    # Excel's way to name the delimiter.
    lines = [line for line in lines if not re.fullmatch(r'"?sep=."?\s*', line, re.I)]
    lines = markup.unrolled(lines)
    limits.check_rows(len(lines))
    lines = [
        line
        for line, below in zip_longest(lines, lines[1:], fillvalue="")
        if not cells.are_initials(line.strip(), cells.tidy(below))
    ]
    if rows := records.rows_in(lines):
        return rows
    if not _header_delimiter(lines):
        lines = _with_tabs(lines)
    text = "\n".join(lines)
    delimiter = _header_delimiter(lines) or _delimiter(text)
    try:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True)
        return [row[: limits.MOST_COLUMNS] for row in reader]
    except csv.Error:
        # The quotation marks do not pair up, so they are part of what was typed.
        return [line.split(delimiter)[: limits.MOST_COLUMNS] for line in lines]


def _header_delimiter(lines: list[str]) -> str | None:
    """What stands beside a heading of names, whatever the rows below it hold."""
    for line, delimiter in product(lines[:HEADER_WITHIN], "\t;|,"):
        row = [cell.strip(' "') for cell in line.split(delimiter)[: limits.MOST_COLUMNS]]
        is_in_a_cell = delimiter == "," and ", " in line
        if len(row) > 1 and not is_in_a_cell and any(map(headings.is_over_names, row)):
            return delimiter
    return None


def _with_tabs(lines: list[str]) -> list[str]:
    """Between columns that only spaces divide."""
    if _is_lined_up(lines):
        return [WIDE_GAP.sub("\t", line.strip()) for line in lines]
    if _most([bool(BORN.search(line)) and not re.search(r"[\t;|]", line) for line in lines]):
        return [BORN.sub(r"\t\1\t", line, count=1) for line in lines]
    return lines


def _is_lined_up(lines: list[str]) -> bool:
    gaps = [WIDE_GAP.split(line.strip())[: limits.MOST_COLUMNS] for line in lines]
    has_header = any(len(row) > 1 and all(map(headings.kind, row)) for row in gaps)
    return has_header or _most([len(row) > 2 for row in gaps])


def _delimiter(text: str) -> str:
    lines = re.sub(r'"[^"]*"', "_", text).splitlines()
    for delimiter in "\t;|":
        if _most([delimiter in line for line in lines]):
            return delimiter
    if _has_comma_columns([line for line in lines if "," in line], len(lines)):
        return ","
    return next((delimiter for delimiter in ";|" if delimiter in text), "\t")


def _has_comma_columns(lines: list[str], total: int) -> bool:
    """A comma and a space is how people write “Family, Given”, and that is one cell."""
    if any(all(map(headings.kind, line.split(","))) for line in lines[:HEADER_WITHIN]):
        return True
    halves = [line.partition(", ") for line in lines]
    if cells.are_given_then_family([half[0] for half in halves], [half[2] for half in halves]):
        return True
    columns = [line for line in lines if line.count(",") > 1 or ", " not in line]
    return bool(columns) and len(columns) * 2 >= total


def _most(answers: list[bool]) -> bool:
    return sum(answers) * 2 > len(answers)
