"""A sheet as an Excel workbook."""

from datetime import datetime
from io import BytesIO
from typing import Any

from django.utils import timezone
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from classroom.reports.export.sheet import Cell, Sheet

CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
TEXT_FORMAT = "@"
NOT_IN_XML = str.maketrans("", "", "\ufffe\uffff")


def written(sheet: Sheet, title: str) -> bytes:
    workbook = Workbook(write_only=True)
    page = workbook.create_sheet(title)
    page.freeze_panes = "B2"
    headings = []
    for number, (heading, width) in enumerate(sheet.columns, start=1):
        page.column_dimensions[get_column_letter(number)].width = max(width, len(heading) + 2)
        headings.append(WriteOnlyCell(page, heading))
        headings[-1].font = Font(bold=True)
    page.append(headings)
    for row in sheet.rows:
        page.append([_cell(page, value) for value in row])
    file = BytesIO()
    workbook.save(file)
    return file.getvalue()


def _cell(page: Any, value: Cell) -> object:
    if isinstance(value, datetime):
        return timezone.make_naive(value).replace(microsecond=0)
    if not isinstance(value, str):
        return value
    text = ILLEGAL_CHARACTERS_RE.sub("", value).translate(NOT_IN_XML)
    if not text or text[0].isalpha():
        return text or None
    # openpyxl takes "=1+1" for a formula, and Excel reads a cell afresh when it is edited.
    cell = WriteOnlyCell(page, text)
    cell.data_type, cell.number_format = "s", TEXT_FORMAT
    return cell
