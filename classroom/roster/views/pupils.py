"""A teacher's changes to pupils."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.roster import enrolment
from classroom.roster.access import class_taught_by, home_class_of, pupil_taught_by
from classroom.roster.forms import PupilForm
from classroom.roster.locks import locked_post
from classroom.roster.models import Student
from classroom.roster.move_form import MoveForm


@teacher_required
@locked_post
def edit(request: HttpRequest, teacher: Teacher, student_id: int) -> HttpResponse:
    pupil = pupil_taught_by(teacher, student_id)
    # A copy of its own, since a form that is refused leaves its changes on the instance.
    form = PupilForm(teacher, request.POST or None, Student.objects.get(pk=pupil.pk))
    classes = pupil.classes.filter(teachers=teacher).order_by("archived", "name")
    home = home_class_of(pupil, teacher)
    if form.is_valid():
        enrolment.place(teacher, form.save(), form.cleaned_data["in_classes"])
        messages.success(request, _("The changes are saved."))
        return redirect("roster:class", home.pk)
    context = {"student": pupil, "form": form, "classes": classes, "home": home}
    return render(request, "roster/edit_pupil.html", context)


@require_POST
@teacher_required
@locked_post
def new_code(request: HttpRequest, teacher: Teacher, student_id: int) -> HttpResponse:
    enrolment.replace_code(pupil_taught_by(teacher, student_id), request.POST.get("seen"))
    messages.success(request, _("Here is the new code. The old card no longer works."))
    return redirect("roster:pupil", student_id)


@require_POST
@teacher_required
@locked_post
def take_out(
    request: HttpRequest, teacher: Teacher, class_id: int, student_id: int
) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    pupil = pupil_taught_by(teacher, student_id)
    if school_class.students.contains(pupil):
        enrolment.take_out(school_class, pupil)
    messages.success(request, _("The pupil is out of the class. The history is kept."))
    return redirect("roster:class", class_id)


@teacher_required
@locked_post
def move(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    form = MoveForm(teacher, school_class, request.POST or None)
    if form.is_outdated:
        messages.info(request, _("Those pupils have already left the class."))
        return redirect("roster:class", class_id)
    if not form.is_valid():
        context = {"school_class": school_class, "form": form}
        return render(request, "roster/move_pupils.html", context)
    if target := form.save():
        text = _("The pupils are in %(name)s, with their codes and history.")
        messages.success(request, text % {"name": target.name})
    else:
        messages.success(request, _("The pupils are out of the class. The history is kept."))
    return redirect("roster:class", class_id)
