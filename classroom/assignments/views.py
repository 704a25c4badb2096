from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Max
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.assignments import assigning, paper, rounds, suggesting
from classroom.assignments.forms import ChangeForm, NewAssignmentForm
from classroom.assignments.limits import USUAL_RIGHT, USUAL_TIME
from classroom.assignments.models import Assignment, today_at
from classroom.assignments.progress import tick_lists
from classroom.assignments.reach import is_only_at_school
from classroom.play import lessons
from classroom.play.locks import lock_class
from classroom.play.log.tries import tries_of_matches
from classroom.play.models import Setup
from classroom.reports.summary.listing import list_tries
from classroom.reports.summary.summing import sum_up
from classroom.roster.access import class_taught_by, pupil_required
from classroom.roster.locks import locked_post
from classroom.roster.models import SchoolClass, Student
from classroom.ui.ids import id_in
from classroom.ui.languages import say
from games.learning.training import DECK_FOR
from games.messages import Refusal

ON_A_PAGE = 25


def _assignment_of(teacher: Teacher, assignment_id: int) -> Assignment:
    found = Assignment.objects.in_full().select_related("school_class")
    return get_object_or_404(found, pk=assignment_id, school_class__teachers=teacher)


def _locked(teacher: Teacher, assignment_id: int) -> Assignment:
    """In a transaction. No pupil of the class begins a round until it ends."""
    assignment = _assignment_of(teacher, assignment_id)
    lock_class(assignment.school_class_id)
    return assignment


@teacher_required
def of_class(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    pages = Paginator(school_class.assignments.in_full(), ON_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    context = {"school_class": school_class, "tab": "assignments", "page": page}
    return render(request, "assignments/list.html", context | {"lists": tick_lists(list(page))})


@teacher_required
def new(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    form = NewAssignmentForm(teacher, request.GET, request.POST or None, school_class)
    if form.is_valid():
        try:
            made = assigning.make(school_class, form.terms(), id_in(request.POST.get("seen")))
            return _show_new(request, made)
        except Refusal as refusal:
            form.add_error(None, say(refusal.message))
    context = {
        "school_class": school_class,
        "form": form,
        "seen": school_class.assignments.aggregate(latest=Max("pk", default=0))["latest"],
        "is_only_at_school": is_only_at_school(request),
    }
    return render(request, "assignments/new.html", context)


@require_POST
@teacher_required
def suggest(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    """From a `lesson`, for a `skill`, or else from the report. For the class, or each `pupil`."""
    school_class = class_taught_by(teacher, class_id)
    ids = {id_in(text) for text in request.POST.getlist("pupil")}
    pupils = list(school_class.students.filter(pk__in=ids)) if ids else None
    if pupils == []:
        raise Http404
    try:
        setup = _suggested(request, school_class, pupils)
        terms = assigning.Terms(setup, USUAL_RIGHT, today_at(school_class) + USUAL_TIME, pupils)
        return _show_new(request, assigning.make(school_class, terms))
    except Refusal as refusal:
        messages.error(request, say(refusal.message))
        if refusal.code in ("archived", "too-many"):
            return redirect("assignments:list", class_id)
        chosen = {"pupil": [one.pk for one in pupils or ()]}
        return redirect(reverse("assignments:new", args=[class_id], query=chosen))


def _suggested(
    request: HttpRequest, school_class: SchoolClass, pupils: list[Student] | None
) -> Setup:
    if lesson := request.POST.get("lesson"):
        return suggesting.from_lesson(get_object_or_404(school_class.lessons, pk=id_in(lesson)))
    if skill := request.POST.get("skill"):
        if skill not in DECK_FOR:
            raise Refusal("no-deck", suggesting.NO_DECK)
        return suggesting.for_skills([skill])
    return suggesting.from_report(pupils or list(school_class.students.all()))


def _show_new(request: HttpRequest, assignment: Assignment) -> HttpResponse:
    messages.success(request, _("The assignment is set. The pupils find it on their home page."))
    return redirect("assignments:detail", assignment.pk)


@teacher_required
def detail(request: HttpRequest, teacher: Teacher, assignment_id: int) -> HttpResponse:
    assignment = _assignment_of(teacher, assignment_id)
    [tick_list] = tick_lists([assignment])
    pupils = [work.pupil for work in tick_list.works]
    context = {
        "assignment": assignment,
        "tick_list": tick_list,
        "summary": sum_up(pupils, tries_of_matches(assigning.rounds_of(assignment))),
        "tries_url": reverse("assignments:tries", args=[assignment.pk], query={"tries": 1}),
        "is_only_at_school": is_only_at_school(request),
    }
    return render(request, "assignments/detail.html", context)


@teacher_required
def tries(request: HttpRequest, teacher: Teacher, assignment_id: int) -> HttpResponse:
    assignment = _assignment_of(teacher, assignment_id)
    pupils = list(Student.objects.filter(assigned__assignment=assignment))
    back_url = reverse("assignments:detail", args=[assignment.pk])
    return list_tries(request, pupils, tries_of_matches(assigning.rounds_of(assignment)), back_url)


@teacher_required
@locked_post
def change(request: HttpRequest, teacher: Teacher, assignment_id: int) -> HttpResponse:
    assignment = (_locked if request.method == "POST" else _assignment_of)(teacher, assignment_id)
    form = ChangeForm(request.POST or None, assignment)
    if form.is_valid():
        try:
            assigning.change(assignment, form.cleaned_data["due"], form.cleaned_data["pupils"])
            return redirect("assignments:detail", assignment.pk)
        except Refusal as refusal:
            form.add_error(None, say(refusal.message))
    return render(request, "assignments/change.html", {"assignment": assignment, "form": form})


@require_POST
@teacher_required
@locked_post
def tick_off(request: HttpRequest, teacher: Teacher, assignment_id: int) -> HttpResponse:
    """`tick` or `untick` names the pupil, so that a tap sent twice does no more than one."""
    assignment, is_ticked = _locked(teacher, assignment_id), "tick" in request.POST
    pupil_id = id_in(request.POST.get("tick" if is_ticked else "untick"))
    assignment.assignees.filter(student=pupil_id).update(on_paper=is_ticked)
    if is_ticked:
        lessons.end_matches(assigning.rounds_of(assignment).filter(seats__student=pupil_id))
    return redirect(
        reverse("assignments:detail", args=[assignment.pk], fragment=f"tick-{pupil_id}")
    )


@require_POST
@teacher_required
@locked_post
def delete(request: HttpRequest, teacher: Teacher, assignment_id: int) -> HttpResponse:
    assignment = _locked(teacher, assignment_id)
    assigning.delete(assignment)
    messages.success(request, _("The assignment is deleted."))
    return redirect("assignments:list", assignment.school_class_id)


@teacher_required
def sheets(request: HttpRequest, teacher: Teacher, assignment_id: int) -> HttpResponse:
    assignment = _assignment_of(teacher, assignment_id)
    found = paper.sheets_for(assignment, id_in(request.GET.get("pupil")) or None)
    context = {"assignment": assignment, "sheets": found, "only": request.GET.get("only")}
    return render(request, "assignments/sheets.html", context)


@require_POST
@pupil_required
def work(request: HttpRequest, pupil: Student) -> HttpResponse:
    try:
        return redirect("play:table", rounds.go_on(pupil, id_in(request.POST.get("assignment"))))
    except Refusal as refusal:
        level = messages.SUCCESS if refusal.code == "done" else messages.ERROR
        messages.add_message(request, level, say(refusal.message))
        return redirect("play:home")
