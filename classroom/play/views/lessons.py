"""The teacher's pages for a class's lessons."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.play import lessons
from classroom.play.access import lesson_taught_by
from classroom.play.forms import LessonForm
from classroom.play.overview import tables_of
from classroom.roster.access import class_taught_by
from classroom.ui import addresses


@teacher_required
def lesson_list(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    found = school_class.lessons.select_related("setup").annotate(matches=Count("tables__matches"))
    context = {"school_class": school_class, "tab": "lessons", "lessons": found.order_by("-pk")}
    return render(request, "play/lessons.html", context)


@teacher_required
def new_lesson(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    if school_class.archived:
        return redirect("roster:settings", school_class.pk)
    last = school_class.lessons.first()
    form = LessonForm(teacher, request.GET, request.POST or None, last.setup if last else None)
    if form.is_valid():
        started = lessons.start(school_class, form.setup(), form.cleaned_data["table_size"])
        return redirect("play:lesson", started.pk)
    if last and last.setup.game is form.game:
        form.initial["table_size"] = last.table_size
    open_lesson = last if last and not last.ended else None
    context = {"school_class": school_class, "form": form, "open_lesson": open_lesson}
    return render(request, "play/new_lesson.html", context)


@teacher_required
def lesson(request: HttpRequest, teacher: Teacher, lesson_id: int) -> HttpResponse:
    found = lesson_taught_by(teacher, lesson_id)
    context = {"lesson": found, "attendance": lessons.attendance(found), "tables": tables_of(found)}
    if "HX-Request" in request.headers:
        return render(request, "play/lesson.html#live", context)
    return render(
        request, "play/lesson.html", context | {"address": addresses.for_pupils_of(request)}
    )


@require_POST
@teacher_required
def make_tables(request: HttpRequest, teacher: Teacher, lesson_id: int) -> HttpResponse:
    found = lesson_taught_by(teacher, lesson_id)
    if not lessons.make_tables(found, with_missing="everyone" in request.POST):
        messages.info(request, _("Nobody is waiting for a table."))
    return redirect("play:lesson", found.pk)


@require_POST
@teacher_required
def end_lesson(request: HttpRequest, teacher: Teacher, lesson_id: int) -> HttpResponse:
    lessons.end(lesson_taught_by(teacher, lesson_id))
    return redirect("play:lesson", lesson_id)
