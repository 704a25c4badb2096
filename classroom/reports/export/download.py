"""The file that a filled-in form asks for."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from classroom import jobs
from classroom.reports.export import figures, moves, nordic_csv
from classroom.reports.export.forms import ExportForm
from classroom.reports.export.selection import Selection
from classroom.roster.models import Student

SHEETS = {
    "scores": (_("Scores"), figures.scores),
    "skills": (_("Skills"), figures.skills),
    "tries": (_("Tries"), figures.tries),
    "moves": (_("Moves"), moves.moves),
}


def download(form: ExportForm, pupils: Sequence[Student], name: str) -> HttpResponse:
    asked = form.cleaned_data
    title, _make = SHEETS[asked["sheet"]]
    response = HttpResponse(*jobs.run(_written, asked, pupils))
    stem = slugify(f"{name} {title} {timezone.localdate()}", allow_unicode=True)
    disposition = content_disposition_header(True, f"{stem}.{asked['format'] or 'xlsx'}")
    assert disposition
    response["Content-Disposition"] = disposition
    return response


def _written(asked: dict[str, Any], pupils: Sequence[Student]) -> tuple[bytes, str]:
    """The file and its type."""
    # Imported here, so that only the worker process loads XlsxWriter.
    from classroom.reports.export import xlsx

    title, make = SHEETS[asked["sheet"]]
    sheet = make(Selection(pupils, asked["first"], asked["last"]))
    if asked["format"] == "csv":
        return nordic_csv.written(sheet), nordic_csv.CONTENT_TYPE
    return xlsx.written(sheet, str(title)), xlsx.CONTENT_TYPE
