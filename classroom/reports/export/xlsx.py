"""A sheet as an Excel workbook.

openpyxl makes the workbook and its headings. The rows are written here, since it would take
twenty seconds over a class's year of moves.
"""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache
from io import BytesIO
from typing import Any
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from django.utils import timezone
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.styles.numbers import FORMAT_DATE_DATETIME, FORMAT_TEXT
from openpyxl.utils import get_column_letter
from openpyxl.utils.datetime import WINDOWS_EPOCH

from classroom.reports.export.sheet import Cell, Sheet

CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
END_OF_ROWS = b"</sheetData>"


def written(sheet: Sheet, title: str) -> bytes:
    workbook = Workbook(write_only=True)
    page = _headed(workbook.create_sheet(title), sheet)
    rows = _rows(sheet, _style(page, FORMAT_DATE_DATETIME), _style(page, FORMAT_TEXT))
    empty, filled = BytesIO(), BytesIO()
    workbook.save(empty)
    with ZipFile(empty) as parts, ZipFile(filled, "w", ZIP_DEFLATED) as archive:
        for name in parts.namelist():
            content = parts.read(name)
            if f"/{name}" == page.path:
                head, tail = content.split(END_OF_ROWS)
                content = b"".join([head, *rows, END_OF_ROWS, tail])
            archive.writestr(name, content)
    return filled.getvalue()


def _headed(page: Any, sheet: Sheet) -> Any:
    page.freeze_panes = "B2"
    headings = []
    for number, (heading, width) in enumerate(sheet.columns, start=1):
        page.column_dimensions[get_column_letter(number)].width = max(width, len(heading) + 2)
        headings.append(WriteOnlyCell(page, heading))
        headings[-1].font = Font(bold=True)
    page.append(headings)
    return page


def _style(page: Any, number_format: str) -> int:
    """Asking a cell for the number of its style adds the style to the workbook."""
    cell = WriteOnlyCell(page)
    cell.number_format = number_format
    return cell.style_id


def _rows(sheet: Sheet, date_style: int, text_style: int) -> Iterator[bytes]:
    letters = [get_column_letter(number + 1) for number in range(len(sheet.columns))]
    zone = timezone.get_current_timezone()

    @cache
    def as_text(value: str) -> str:
        text = NOT_IN_XML.sub("", value)
        # Excel reads a cell afresh when it is edited, and would take "=1+1" for a formula.
        style = 0 if text[:1].isalpha() else text_style
        return f's="{style}" t="inlineStr"><is><t xml:space="preserve">{escape(text)}</t></is>'

    def content(value: Cell) -> str:
        if isinstance(value, str):
            return as_text(value)
        if isinstance(value, datetime):
            local = value.astimezone(zone).replace(tzinfo=None, microsecond=0)
            return f's="{date_style}"><v>{(local - WINDOWS_EPOCH) / timedelta(days=1)}</v>'
        return f't="n"><v>{value}</v>'

    for number, row in enumerate(sheet.rows, start=2):
        cells = [
            f'<c r="{letter}{number}" {content(value)}</c>'
            for letter, value in zip(letters, row, strict=True)
            if value not in (None, "")
        ]
        yield f'<row r="{number}">{"".join(cells)}</row>'.encode()
