"""Class lists, for a new class or for one that exists."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.roster import list_lines
from classroom.roster.access import class_taught_by
from classroom.roster.forms import ClassNameForm
from classroom.roster.list_form import ListForm
from classroom.roster.locks import locked_for
from classroom.roster.models import SchoolClass, Student
from classroom.ui.languages import say
from games.messages import Refusal


@teacher_required
def new_class(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    name_form = ClassNameForm(teacher, request.POST or None)
    form = ListForm(request, teacher, None)
    context = {"name_form": name_form, "is_first": not teacher.classes.exists()}
    if page := _next_step(request, form, context, is_named=name_form.is_valid()):
        return page
    with locked_for(teacher):
        # Again, since the name may have been taken while the list was read.
        name_form.full_clean()
        form.compare()
        if page := _next_step(request, form, context, is_named=name_form.is_valid()):
            return page
        school_class = teacher.classes.create(name=name_form.cleaned_data["name"])
        added = list_lines.enrol(school_class, form.lines)
    if any(line.answer and line.answer.pupil for line in form.lines):
        return _report(request, school_class, added, form)
    messages.success(request, _("The class is ready. Print the login cards and hand them out."))
    return redirect("roster:cards", school_class.pk)


@teacher_required
def add_pupils(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    form = ListForm(request, teacher, school_class)
    if page := _next_step(request, form, {"school_class": school_class}):
        return page
    try:
        with locked_for(teacher):
            class_taught_by(teacher, class_id)
            form.compare()
            if page := _next_step(request, form, {"school_class": school_class}):
                return page
            added = list_lines.enrol(school_class, form.lines)
    except Refusal as refusal:
        form.add_error("names", say(refusal.message))
        context = {"school_class": school_class, "form": form}
        return render(request, "roster/import/list.html", context)
    return _report(request, school_class, added, form)


def _report(
    request: HttpRequest, school_class: SchoolClass, added: list[Student], form: ListForm
) -> HttpResponse:
    """Leads to the cards of those who have none."""
    if not added:
        is_whole = len(form.in_class) == len(form.lines)
        whole = _("Everyone in the list is in the class already.")
        messages.info(request, whole if is_whole else _("Nobody was added."))
        return redirect("roster:class", school_class.pk)
    text = ngettext("%(count)s pupil was added.", "%(count)s pupils were added.", len(added))
    said = text % {"count": len(added)}
    if with_cards := {line.answer.pupil for line in form.lines if line.answer} - {None}:
        said += " " + _("Those from your other classes keep their login cards.")
    messages.success(request, said)
    if without := [pupil.pk for pupil in added if pupil not in with_cards]:
        return redirect(reverse("roster:cards", args=[school_class.pk], query={"pupil": without}))
    return redirect("roster:class", school_class.pk)


def _next_step(
    request: HttpRequest, form: ListForm, context: dict[str, Any], is_named: bool = True
) -> HttpResponse | None:
    """The page that the teacher has yet to answer, if any."""
    if not (form.is_valid() and is_named) or "back" in request.POST:
        template = "roster/import/list.html"
    elif form.question:
        template = "roster/import/question.html"
    elif not form.is_agreed:
        template = "roster/import/preview.html"
    else:
        return None
    return render(request, template, {**context, "form": form})
