"""Lists of matches."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.reports.access import seats_readable_by
from classroom.roster.access import pupil_required
from classroom.roster.models import Student


@pupil_required
def own_matches(request: HttpRequest, pupil: Student) -> HttpResponse:
    context = {"pupil": pupil, "seats": seats_readable_by(pupil)}
    return render(request, "reports/own_matches.html", context)
