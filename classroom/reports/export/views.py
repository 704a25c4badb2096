from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.reports.export.download import download
from classroom.reports.export.forms import ExportForm
from classroom.roster.access import class_taught_by, pupil_taught_by
from classroom.roster.models import Student
from classroom.roster.names import in_name_order
from classroom.ui.languages import say
from games.messages import Refusal


@teacher_required
def class_export(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    pupils = in_name_order(school_class.students.all())
    return _export(request, pupils, school_class.name, school_class=school_class)


@teacher_required
def pupil_export(request: HttpRequest, teacher: Teacher, student_id: int) -> HttpResponse:
    student = pupil_taught_by(teacher, student_id)
    return _export(request, [student], student.name, student=student)


def _export(
    request: HttpRequest, pupils: Sequence[Student], name: str, **context: object
) -> HttpResponse:
    form = ExportForm(request.GET or None)
    if form.is_valid():
        try:
            return download(form, pupils, name)
        except Refusal as refusal:
            form.add_error("format", say(refusal.message))
    return render(request, "reports/progress/export.html", {"form": form, **context})
