"""A sheet as the CSV that a Swedish or Norwegian Excel opens with a double click."""

import csv
import re
from datetime import datetime, tzinfo
from functools import partial
from io import StringIO

from django.utils import timezone

from classroom.reports.export.sheet import Cell, Sheet

CONTENT_TYPE = "text/csv; charset=utf-8"
# CSV has no types. Excel may take for a formula, a number or a date whatever does not begin
# with a letter or a suit, and a short word with a number after it, as in "Maj 2".
_MISREAD = re.compile(r"(?![^\W\d_]|[♠♥♣♦]).|[^\W\d_]{3,9}[ ./-]+\d+$", re.DOTALL)


def written(sheet: Sheet) -> bytes:
    file = StringIO()
    writer = csv.writer(file, delimiter=";")
    writer.writerow(heading for heading, _width in sheet.columns)
    cell = partial(_cell, timezone.get_current_timezone())
    writer.writerows(map(cell, row) for row in sheet.rows)
    # Without the byte-order mark, Excel garbles å, ä and ø.
    return file.getvalue().encode("utf-8-sig")


def _cell(zone: tzinfo, value: Cell) -> str | int | None:
    if isinstance(value, str):
        return f"'{value}" if _MISREAD.match(value) else value
    if isinstance(value, datetime):
        return value.astimezone(zone).replace(tzinfo=None).isoformat(" ", "seconds")
    return str(value).replace(".", ",") if isinstance(value, float) else value
