from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.reports.export.download import download
from classroom.reports.export.forms import ExportForm
from classroom.roster.access import class_taught_by, pupil_taught_by
from classroom.roster.names import in_name_order


@teacher_required
def class_export(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    form = ExportForm(request.GET or None)
    if form.is_valid():
        return download(form, in_name_order(school_class.students.all()), school_class.name)
    context = {"school_class": school_class, "form": form}
    return render(request, "reports/progress/export.html", context)


@teacher_required
def pupil_export(request: HttpRequest, teacher: Teacher, student_id: int) -> HttpResponse:
    student = pupil_taught_by(teacher, student_id)
    form = ExportForm(request.GET or None)
    if form.is_valid():
        return download(form, [student], student.name)
    return render(request, "reports/progress/export.html", {"student": student, "form": form})
