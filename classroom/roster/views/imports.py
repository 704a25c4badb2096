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
from classroom.roster import enrolment
from classroom.roster.access import class_taught_by
from classroom.roster.forms import ClassNameForm
from classroom.roster.list_form import ListForm
from classroom.roster.locks import locked_for
from classroom.ui.languages import say
from games.messages import Refusal


@teacher_required
def new_class(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    name_form = ClassNameForm(teacher, request.POST or None)
    form = ListForm(request, None)
    context = {"name_form": name_form, "is_first": not teacher.classes.exists()}
    if page := _next_step(request, form, context, is_named=name_form.is_valid()):
        return page
    with locked_for(teacher):
        # Again, since the name may have been taken while the list was read.
        name_form.full_clean()
        if page := _next_step(request, form, context, is_named=name_form.is_valid()):
            return page
        name = name_form.cleaned_data["name"]
        school_class = enrolment.create_class(teacher, name, form.reading.names)
    messages.success(request, _("The class is ready. Print the login cards and hand them out."))
    return redirect("roster:cards", school_class.pk)


@teacher_required
def add_pupils(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    form = ListForm(request, school_class)
    if page := _next_step(request, form, {"school_class": school_class}):
        return page
    try:
        with locked_for(teacher):
            added = enrolment.enrol(class_taught_by(teacher, class_id), form.reading.names)
    except Refusal as refusal:
        form.add_error("names", say(refusal.message))
        context = {"school_class": school_class, "form": form}
        return render(request, "roster/import/list.html", context)
    if not added:
        messages.info(request, _("Everyone in the list is in the class already."))
        return redirect("roster:class", class_id)
    text = ngettext("%(count)s pupil was added.", "%(count)s pupils were added.", len(added))
    messages.success(request, text % {"count": len(added)})
    only_these = {"pupil": [pupil.pk for pupil in added]}
    return redirect(reverse("roster:cards", args=[class_id], query=only_these))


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
