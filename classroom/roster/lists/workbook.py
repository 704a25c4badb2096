"""The visible sheets of an .xlsx file, as rows of cells."""

import io
import warnings
import zipfile

from classroom.roster.lists import limits
from classroom.roster.lists.text import UNREADABLE
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

MOST_SHEETS = 30


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def sheets_in(content: bytes) -> dict[str, list[list[str]]]:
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


def _read(content: bytes) -> dict[str, list[list[str]]]:
    import openpyxl  # Slow to import, and seldom needed.

    workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    if len(visible) > MOST_SHEETS:
        text = _("The spreadsheet has more than %(most)s sheets. Copy the names and paste them.")
        raise Refusal("sheets", Message(text, most=MOST_SHEETS))
    # The bounds are given because a sheet's own may be wrong, or a million empty rows.
    bounds = {"max_row": limits.MOST_ROWS, "max_col": limits.MOST_COLUMNS}
    return {
        sheet.title: [
            ["" if cell is None else str(cell) for cell in row]
            for row in sheet.iter_rows(values_only=True, **bounds)
            if any(row)
        ]
        for sheet in visible
    }
