from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.roster.locks import locked_for
from classroom.roster.new_year import plan
from classroom.roster.new_year.forms import NewYearForm


@teacher_required
def new_year(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    """The button that was pressed names the step that is asked for."""
    step = request.POST.get("step", "classes")
    if step == "agree" and _carry_out(request, teacher):
        return redirect("roster:classes")
    form = NewYearForm(teacher, request.POST or None)
    errors = form.size_errors() if form.is_valid() else []
    if not form.is_valid() or step == "classes":
        page = "classes"
    elif form.regrouped and (step == "pupils" or errors):
        page = "pupils"
    else:
        page = "classes" if errors else "preview"
    context = {
        "form": form,
        "errors": [*form.non_field_errors(), *errors],
        "changed": [one for one in form.groups if one.is_changed],
        "seen": plan.digest(form.groups),
        "is_outdated": step == "agree",
        "pupils_choices": [one for one in request.POST.items() if one[0].startswith("to-")],
    }
    return render(request, f"roster/new_year/{page}.html", context)


def _carry_out(request: HttpRequest, teacher: Teacher) -> bool:
    """False if the teacher has to look again."""
    with locked_for(teacher):
        form = NewYearForm(teacher, request.POST)
        if not form.is_valid() or form.size_errors():
            return False
        # After a second tap nothing is left to do.
        if any(one.is_changed for one in form.groups):
            if plan.digest(form.groups) != request.POST.get("seen"):
                return False
            plan.carry_out(teacher, form.groups)
    messages.success(request, _("The classes are ready for the new year. Login cards still work."))
    return True
