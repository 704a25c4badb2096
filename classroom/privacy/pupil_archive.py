"""The file that a pupil or a guardian is given: a page to read, and the same for a program."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.contrib.staticfiles import finders
from django.db.models import QuerySet
from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from classroom.play.log.tries import unstored_tries
from classroom.play.models import Seat
from classroom.privacy.pupil_data import data_of
from classroom.reports.export.download import SHEETS
from classroom.reports.export.selection import Selection, Try
from classroom.roster.models import Student


class WithUnfinished(Selection):
    def seats(self) -> QuerySet[Seat]:
        return Seat.objects.filter(student__in=self.pupils).order_by("match_id")

    def tries(self) -> Iterator[Try]:
        yield from super().tries()
        for seat in self.seats().filter(match__ended=None):
            for row in unstored_tries(seat):
                yield vars(row) | {"match_id": seat.match_id}


def download(pupil: Student) -> HttpResponse:
    data = data_of(pupil)
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("pupil.html", _page(pupil, data))
        archive.writestr("pupil.css", Path(str(finders.find("privacy/pupil.css"))).read_bytes())
        archive.writestr("pupil.json", msgspec.json.format(msgspec.json.encode(data)))
    stem = slugify(f"kortlek {pupil.name} {timezone.localdate()}", allow_unicode=True)
    headers = {"Content-Disposition": content_disposition_header(True, f"{stem}.zip")}
    return HttpResponse(file.getvalue(), "application/zip", headers=headers)


def _page(pupil: Student, data: dict[str, object]) -> str:
    selection = WithUnfinished([pupil])
    sheets = [(title, make(selection)) for title, make in SHEETS.values()]
    # The first column of each sheet is the pupil's name.
    tables = [
        (title, [name for name, _width in sheet.columns[1:]], [row[1:] for row in sheet.rows])
        for title, sheet in sheets
    ]
    return render_to_string("privacy/pupil.html", {**data, "student": pupil, "tables": tables})
