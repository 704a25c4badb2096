from collections.abc import Sequence
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation

from classroom.accounts.access import View, teacher_required
from classroom.accounts.models import Teacher
from classroom.reports.parents import comments
from classroom.reports.parents.sheet import sheets_for, standings_of
from classroom.roster.access import class_taught_by, home_class_of, pupil_taught_by
from classroom.roster.models import SchoolClass, Student
from classroom.roster.names import in_name_order
from classroom.ui import expired_form
from classroom.ui.languages import is_offered


def _gives_text_back(view: View) -> View:
    """A teacher whose sign-in has ended gets what they typed, and not the form to sign in."""

    @wraps(view)
    def guarded(request: HttpRequest, **route: Any) -> HttpResponseBase:
        if request.method == "POST" and not request.user.is_authenticated:
            return expired_form.view(request)
        return view(request, **route)

    return guarded


@teacher_required
def class_sheets(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    context = {
        "school_class": school_class,
        "comments_url": reverse("reports:class_comments", args=[class_id]),
    }
    return _sheets(request, in_name_order(school_class.students.all()), school_class, context)


@teacher_required
def pupil_sheet(request: HttpRequest, teacher: Teacher, student_id: int) -> HttpResponse:
    student = pupil_taught_by(teacher, student_id)
    context = {
        "student": student,
        "comments_url": reverse("reports:pupil_comment", args=[student_id]),
    }
    return _sheets(request, [student], home_class_of(student, teacher), context)


@_gives_text_back
@teacher_required
def class_comments(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    pupils = in_name_order(class_taught_by(teacher, class_id).students.all())
    return _comments(request, pupils, reverse("reports:class_sheets", args=[class_id]))


@_gives_text_back
@teacher_required
def pupil_comment(request: HttpRequest, teacher: Teacher, student_id: int) -> HttpResponse:
    pupils = [pupil_taught_by(teacher, student_id)]
    return _comments(request, pupils, reverse("reports:pupil_sheet", args=[student_id]))


def _sheets(
    request: HttpRequest, pupils: list[Student], school_class: SchoolClass, context: dict[str, Any]
) -> HttpResponse:
    context |= {
        "pupils": pupils,
        "sheets": sheets_for(pupils),
        "sheet_language": _asked_for(request)
        or school_class.language
        or translation.get_language(),
    }
    return render(request, "reports/parents/sheets.html", context)


def _asked_for(request: HttpRequest) -> str:
    language = request.GET.get("in", "")
    return language if is_offered(language) else ""


def _comments(request: HttpRequest, pupils: Sequence[Student], sheets_url: str) -> HttpResponse:
    if language := _asked_for(request):
        sheets_url += f"?in={language}"
    changed = comments.save(pupils, request.POST) if request.method == "POST" else []
    if request.method == "POST" and "HX-Request" in request.headers:
        if not changed:
            return HttpResponse(status=204)
        return render(request, "reports/parents/comments.html#status", {"box": changed[0]})
    refused = {box.pupil_id: box for box in changed if box.problem}
    if request.method == "POST" and not refused:
        return redirect(sheets_url)
    boxes = comments.stored_boxes(pupils)
    context = {
        "strays": [box for pk, box in refused.items() if pk not in boxes],
        "rows": [
            (one, refused.get(pupil.pk) or boxes[pupil.pk])
            for pupil, one in zip(pupils, standings_of(pupils), strict=True)
        ],
        "sheets_url": sheets_url,
        "longest": comments.LONGEST_COMMENT,
        "csrf_cookie": settings.CSRF_COOKIE_NAME,
    }
    return render(request, "reports/parents/comments.html", context)
