"""The teacher's pages for a class's lessons."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.network import addresses
from classroom.play import lessons
from classroom.play.access import lesson_taught_by
from classroom.play.dashboard.board import Board
from classroom.play.dashboard.parts import Parts
from classroom.play.dashboard.polls import SEEN
from classroom.play.play_time import MOST_MINUTES
from classroom.play.results.lesson_list import with_games
from classroom.play.results.overview import tables_of
from classroom.roster import guessing
from classroom.roster.access import class_taught_by
from classroom.roster.locks import locked_post

LESSONS_A_PAGE = 20


@teacher_required
def lesson_list(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    # A match that ended before anyone had moved has no scores, and does not count.
    counts = Q(tables__matches__ended=None) | Q(tables__matches__seats__score__isnull=False)
    matches = Count("tables__matches", filter=counts, distinct=True)
    ids = school_class.lessons.order_by("-pk").values_list("pk", flat=True)
    page = Paginator(ids, LESSONS_A_PAGE).get_page(request.GET.get("page"))
    found = school_class.lessons.filter(pk__in=list(page)).select_related("setup")
    listed = with_games(list(found.annotate(matches=matches).order_by("-pk")))
    context = {"school_class": school_class, "tab": "lessons", "lessons": listed, "page": page}
    return render(request, "play/lessons.html", context)


@teacher_required
def lesson(request: HttpRequest, teacher: Teacher, lesson_id: int) -> HttpResponse:
    found = lesson_taught_by(teacher, lesson_id)
    if found.ended:
        return redirect("play:results", found.pk)
    parts = Parts(
        Board(found), are_logins_paused=guessing.stops_anyone(), is_paired=teacher.is_paired
    )
    if SEEN in request.headers:
        return JsonResponse(parts.news(request.headers[SEEN]))
    context = {"lesson": found, "parts": parts}
    if "HX-Request" in request.headers:
        return render(request, "play/dashboard/board.html", context)
    address = addresses.for_pupils_of(request)
    page = {"address": address, "most_minutes": MOST_MINUTES}
    return render(request, "play/dashboard/page.html", context | page)


@teacher_required
def results(request: HttpRequest, teacher: Teacher, lesson_id: int) -> HttpResponse:
    found = lesson_taught_by(teacher, lesson_id)
    return render(request, "play/results.html", {"lesson": found, "tables": tables_of(found)})


@require_POST
@teacher_required
@locked_post
def repeat(request: HttpRequest, teacher: Teacher, lesson_id: int) -> HttpResponse:
    last = lesson_taught_by(teacher, lesson_id)
    if last.school_class.archived:
        return redirect("roster:settings", last.school_class_id)
    opened = lessons.open_lesson_of(last.school_class) or lessons.repeat(last)
    if opened.setup_id != last.setup_id:
        messages.info(request, _("A lesson was open already, and it keeps its own settings."))
    return redirect("play:lesson", opened.pk)


@require_POST
@teacher_required
def end_lesson(request: HttpRequest, teacher: Teacher, lesson_id: int) -> HttpResponse:
    lessons.end(lesson_taught_by(teacher, lesson_id))
    return redirect("play:results", lesson_id)
