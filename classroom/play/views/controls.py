"""The dashboard's buttons for the whole class, and for one table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from classroom.play import leaving, lessons, tables
from classroom.play.dashboard.control_forms import EndLaterForm
from classroom.play.dealing import plans
from classroom.play.models import Lesson, TablePlan
from classroom.play.play_time import MOST_MINUTES
from classroom.play.views.taps import done, in_open_lesson, tap
from games.messages import Message, Refusal

NOT_MINUTES = Message(
    gettext_noop("Write a number of minutes from 1 to %(most)s."), most=MOST_MINUTES
)


@tap
def make_tables(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    tables.start(lesson, with_missing="everyone" in request.POST)
    return done(request)


@tap
def arrange(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    tables.arrange(lesson, with_missing="everyone" in request.POST)
    return done(request, _("Drag a name to another table, or tap it. Nothing is dealt yet."))


@tap
def regroup(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    tables.regroup(lesson)
    return done(request)


@tap
def pause(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    lessons.pause(lesson)
    return done(request)


@tap
def resume(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    lessons.resume(lesson)
    return done(request)


@tap
def end_tables(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    lessons.end_tables(lesson)
    return done(request, _("Every match has ended, and the scores are kept."))


@tap
def end_later(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    form = EndLaterForm(request.POST)
    if not form.is_valid():
        raise Refusal("minutes", NOT_MINUTES)
    lessons.end_tables_after(lesson, form.cleaned_data["minutes"])
    return done(request)


@tap
def add_time(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    lessons.add_time(lesson, request.POST.get("seen", ""))
    return done(request)


@tap
def play_on(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    lessons.end_tables_after(lesson, None)
    return done(request)


@in_open_lesson
def table_menu(request: HttpRequest, lesson: Lesson, number: int) -> HttpResponse:
    context = {"lesson": lesson, "plan": plans.numbered(lesson, number)}
    return render(request, "play/dashboard/table_menu.html", context)


@tap
def deal(request: HttpRequest, lesson: Lesson, number: int) -> HttpResponse:
    plan = plans.numbered(lesson, number)
    if _is_as_seen(request, plan):
        tables.deal(plan)
    return done(request)


@tap
def end_table(request: HttpRequest, lesson: Lesson, number: int) -> HttpResponse:
    tables.end(_table_as_seen(request, lesson, number))
    return done(request)


@tap
def practise(request: HttpRequest, lesson: Lesson, number: int) -> HttpResponse:
    leaving.send_away(lesson, list(_table_as_seen(request, lesson, number).pupils.all()))
    return done(request, _("They are at their own page, where they can practise."))


def _table_as_seen(request: HttpRequest, lesson: Lesson, number: int) -> TablePlan:
    plan = plans.numbered(lesson, number)
    if not _is_as_seen(request, plan):
        raise Refusal("changed", plans.CHANGED)
    return plan


def _is_as_seen(request: HttpRequest, plan: TablePlan) -> bool:
    """`seen` is the deal that the teacher was looking at, so that a tap never hits a later one."""
    return request.POST.get("seen", "") == str(plan.table_id or "")
