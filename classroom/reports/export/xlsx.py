"""A sheet as an Excel workbook."""

import re
from datetime import datetime
from io import BytesIO
from tempfile import TemporaryDirectory

from django.conf import settings
from django.utils import timezone
from xlsxwriter import Workbook

from classroom.reports.export.sheet import Sheet
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")
MOST_ROWS = 1_048_576
TOO_LONG = Message(_("That is more rows than Excel can open. Choose fewer days, or CSV."))


def written(sheet: Sheet, title: str) -> bytes:
    file = BytesIO()
    # Rows wait on disk, so that a year's moves take no more memory than a day's. They name
    # pupils, so they wait where housekeeping finds them after a crash.
    with (
        TemporaryDirectory(prefix=settings.DRAFT_PREFIX, dir=settings.DATA) as folder,
        Workbook(file, {"constant_memory": True, "tmpdir": folder}) as workbook,
    ):
        _fill(workbook, sheet, title)
    return file.getvalue()


def _fill(workbook: Workbook, sheet: Sheet, title: str) -> None:
    bold = workbook.add_format({"bold": True})
    as_time = workbook.add_format({"num_format": "yyyy-mm-dd h:mm:ss"})
    as_text = workbook.add_format({"num_format": "@"})
    zone = timezone.get_current_timezone()

    page = workbook.add_worksheet(title)
    page.freeze_panes("B2")
    for column, (heading, width) in enumerate(sheet.columns):
        page.set_column(column, column, max(width, len(heading) + 2))
        page.write_string(0, column, heading, bold)

    for row, values in enumerate(sheet.rows, start=1):
        if row >= MOST_ROWS:
            raise Refusal("rows", TOO_LONG)
        for column, value in enumerate(values):
            if isinstance(value, datetime):
                local = value.astimezone(zone).replace(tzinfo=None, microsecond=0)
                page.write_datetime(row, column, local, as_time)
            elif isinstance(value, int | float):
                page.write_number(row, column, value)
            elif value and (text := CONTROL_CHARACTERS.sub("", value)):
                # Excel reads an edited cell afresh, and would take "=1+1" for a formula.
                page.write_string(row, column, text, None if text[0].isalpha() else as_text)
