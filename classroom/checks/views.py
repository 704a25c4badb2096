from contextlib import suppress

from django.contrib import messages
from django.db.models import Count, Min, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import HTMX_STOP_POLLING

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.checks import closing, giving, sittings
from classroom.checks.access import check_given_by
from classroom.checks.forms import CheckForm, GiveForm
from classroom.checks.models import Check, Sitting
from classroom.checks.progress import Progress
from classroom.checks.results import Result
from classroom.play import lessons
from classroom.play.dashboard import polls
from classroom.play.models import Lesson
from classroom.play.views.taps import in_open_lesson
from classroom.roster.access import class_taught_by
from classroom.roster.models import SchoolClass
from classroom.ui.ids import id_in
from classroom.ui.languages import say
from games.messages import Refusal

MOST_IN_THE_MENU = 3


@teacher_required
def check_list(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    context = {"school_class": school_class, "tab": "checks", "checks": _listed(school_class)}
    return render(request, "checks/list.html", context)


@in_open_lesson
def menu(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    assert isinstance(request.user, Teacher)
    school_class = lesson.school_class
    waiting = _checks_of(school_class).exclude(sittings__is_after=True)
    context = {
        "school_class": school_class,
        "open_check": giving.open_check_of(school_class),
        "waiting": waiting[:MOST_IN_THE_MENU],
        "form": CheckForm(request.user, request.GET, None, school_class),
    }
    return render(request, "checks/menu.html", context)


@teacher_required
def new(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    form = CheckForm(teacher, request.GET, request.POST or None, school_class)
    if form.is_valid():
        chosen = form.cleaned_data
        try:
            check = giving.create(school_class, chosen["deck"], chosen["sections"], chosen["level"])
            return redirect("checks:check", check.pk)
        except Refusal as refusal:
            # A second tap, or a colleague's.
            if refusal.code == "is-on" and (other := giving.open_check_of(school_class)):
                messages.info(request, _("The class is taking this check already."))
                return redirect("checks:check", other.pk)
            form.add_error(None, say(refusal.message))
    return render(request, "checks/new.html", {"school_class": school_class, "form": form})


@teacher_required
def check_page(request: HttpRequest, teacher: Teacher, check_id: int) -> HttpResponse:
    check = check_given_by(teacher, check_id)
    context: dict[str, object] = {
        "check": check,
        "lesson": lessons.open_lesson_of(check.school_class),
    }
    if check.opened:
        return render(request, "checks/running.html", context | {"progress": Progress(check)})
    context["result"] = result = Result(check)
    if teacher.is_paired:
        return render(request, "checks/closed.html", context)
    return render(request, "checks/result.html", context | {"summary": result.summary()})


@teacher_required
def progress(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    """Polled by the page of the check that it names. It may be projected, so it never moves on."""
    school_class = class_taught_by(teacher, class_id)
    asked = id_in(request.GET.get("check"))
    check = giving.open_check_of(school_class)
    # The dashboard only asks whether to keep its notice.
    if "notice" in request.GET:
        return polls.nothing_new() if check and check.pk == asked else HttpResponse()
    if check and check.pk == asked:
        return render(request, "checks/running.html#progress", {"progress": Progress(check)})
    onward = _page_or_list(asked, school_class)
    return render(request, "checks/running.html#over", {"onward": onward}, status=HTMX_STOP_POLLING)


@require_POST
@teacher_required
def give(request: HttpRequest, teacher: Teacher, check_id: int) -> HttpResponse:
    check = check_given_by(teacher, check_id)
    form = GiveForm(request.POST, check.school_class)
    if not form.is_valid() or (form.cleaned_data["some"] and not form.cleaned_data["pupils"]):
        messages.error(request, _("Tick the pupils of the class who are to take the check."))
        return redirect("checks:check", check.pk)
    pupils = form.cleaned_data["pupils"] if form.cleaned_data["some"] else None
    try:
        giving.give(check, is_after=form.cleaned_data["when"] == "after", pupils=pupils)
    except Refusal as refusal:
        messages.error(request, say(refusal.message))
    return redirect(_page_or_list(check.pk, check.school_class))


@require_POST
@teacher_required
def close(request: HttpRequest, teacher: Teacher, check_id: int) -> HttpResponse:
    check = check_given_by(teacher, check_id)
    closing.close(check, at_once="at_once" in request.POST)
    if "resume" in request.POST and (lesson := lessons.open_lesson_of(check.school_class)):
        # A lesson that has just ended leads to its results.
        with suppress(Refusal):
            lessons.resume(lesson)
        return redirect("play:lesson", lesson.pk)
    return redirect(_page_or_list(check.pk, check.school_class))


@require_POST
@teacher_required
def delete(request: HttpRequest, teacher: Teacher, check_id: int) -> HttpResponse:
    check = check_given_by(teacher, check_id)
    closing.delete(check)
    return redirect("checks:list", check.school_class_id)


def _page_or_list(check_id: int, school_class: SchoolClass) -> str:
    """A check that nobody began is gone once it is closed."""
    if school_class.checks.filter(pk=check_id).exists():
        return reverse("checks:check", args=[check_id])
    if lesson := lessons.open_lesson_of(school_class):
        return reverse("play:lesson", args=[lesson.pk])
    return reverse("checks:list", args=[school_class.pk])


def _listed(school_class: SchoolClass) -> QuerySet[Check]:
    """The latest first, with how many have taken each half, and when it was first given."""
    figures: dict[str, Count | Min] = {}
    lost = sittings.not_counted(Sitting.objects.filter(of_check__school_class=school_class))
    for name, is_after in (("before", False), ("after", True)):
        own = Q(sittings__is_after=is_after, sittings__match__ended__isnull=False)
        figures[name] = Count(
            "sittings__student", filter=own & ~Q(sittings__in=lost), distinct=True
        )
        figures[f"{name}_given"] = Min("sittings__match__started", filter=own)
    return _checks_of(school_class).annotate(**figures)


def _checks_of(school_class: SchoolClass) -> QuerySet[Check]:
    return school_class.checks.defer(*Check.LARGE_FIELDS).prefetch_related("setup").order_by("-pk")
