"""The visible sheets of an .xlsx file, as rows of cells."""

import io
import posixpath
import warnings
import zipfile
from dataclasses import dataclass
from typing import IO

from defusedxml.ElementTree import fromstring, iterparse

from classroom.roster.lists import limits
from classroom.roster.lists.text import UNREADABLE
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

MOST_SHEETS = 30
# Leaves room for an empty row after each.
LAST_ROW = 2 * limits.MOST_ROWS + 2


@dataclass(frozen=True)
class Sheet:
    rows: list[list[str]]
    # Without the rows and columns that are hidden, by a filter or by hand.
    shown: list[list[str]]


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def sheets_in(content: bytes) -> dict[str, Sheet]:
    try:
        _check_unpacked_size(content)
        with warnings.catch_warnings(action="ignore"):
            return _read(content)
    except Refusal:
        raise
    except Exception:
        # A damaged file makes the zip, XML and spreadsheet readers raise almost anything.
        raise Refusal("file-kind", UNREADABLE) from None


def _check_unpacked_size(content: bytes) -> None:
    # zipfile never unpacks more than a member declares, so the declared sizes can be trusted.
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        size = sum(member.file_size for member in archive.infolist())
    if size > limits.LARGEST_UNPACKED:
        text = _("The spreadsheet unpacks to more than %(most)s MB. Copy the names and paste them.")
        raise Refusal("unpacked", Message(text, most=limits.LARGEST_UNPACKED // limits.MEGABYTE))


def _read(content: bytes) -> dict[str, Sheet]:
    from openpyxl import load_workbook  # Slow to import, and seldom needed.

    book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    if len(visible) > MOST_SHEETS:
        text = _("The spreadsheet has more than %(most)s sheets. Copy the names and paste them.")
        raise Refusal("sheets", Message(text, most=MOST_SHEETS))
    archive = zipfile.ZipFile(io.BytesIO(content))
    paths = _paths_of_sheets(archive)
    sheets = {}
    for sheet in visible:
        # The bounds are given because a sheet's own may be wrong, or a million empty rows.
        values = sheet.iter_rows(values_only=True, max_row=LAST_ROW, max_col=limits.MOST_COLUMNS)
        rows = {
            number: ["" if cell is None else str(cell) for cell in row]
            for number, row in enumerate(values, 1)
            if any(row)
        }
        limits.check_rows(len(rows))
        with archive.open(paths[sheet.title]) as source:
            hidden_rows, hidden_columns = _hidden_in(source)
        shown = [
            [cell for column, cell in enumerate(row, 1) if column not in hidden_columns]
            for number, row in rows.items()
            if number not in hidden_rows
        ]
        sheets[sheet.title] = Sheet(list(rows.values()), shown)
    return sheets


def _paths_of_sheets(archive: zipfile.ZipFile) -> dict[str, str]:
    """By title. The package names its workbook, and that its sheets: ECMA-376, part 2."""
    book = next(path for _id, kind, path in _links(archive, "") if kind == "officeDocument")
    paths = {link: path for link, _kind, path in _links(archive, book)}
    return {
        sheet.attrib["name"]: paths[value]
        for sheet in fromstring(archive.read(book)).iterfind("{*}sheets/{*}sheet")
        for key, value in sheet.items()
        if key.endswith("}id") and value in paths
    }


def _links(archive: zipfile.ZipFile, part: str) -> list[tuple[str, str, str]]:
    """The id, the kind and the path of each part that this one refers to."""
    folder, name = posixpath.split(part)
    links = fromstring(archive.read(posixpath.join(folder, "_rels", f"{name}.rels")))
    return [
        (
            link.attrib["Id"],
            posixpath.basename(link.attrib["Type"]),
            posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"])).lstrip("/"),
        )
        for link in links
    ]


def _hidden_in(source: IO[bytes]) -> tuple[set[int], set[int]]:
    """Rows and columns. openpyxl tells only when it loads every cell, however many they are."""
    rows: set[int] = set()
    columns: set[int] = set()
    number = 0
    for _event, element in iterparse(source):
        tag = element.tag.rpartition("}")[2]
        is_hidden = element.get("hidden") in ("1", "true")
        if tag == "row":
            number = int(element.get("r", number + 1))
            if is_hidden or element.get("ht") == "0":
                rows.add(number)
        elif tag == "col" and is_hidden:
            first, last = int(element.get("min")), int(element.get("max"))
            columns.update(range(max(first, 1), min(last, limits.MOST_COLUMNS) + 1))
        element.clear()
    return rows, columns
