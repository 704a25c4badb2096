"""The pages that a teacher shows to the whole class. None of them links to a teacher's page."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classroom.accounts.access import View
from classroom.accounts.models import Teacher
from classroom.network import addresses
from classroom.play.access import lesson_taught_by
from classroom.play.attendance import attendance_at
from classroom.play.dashboard import polls
from classroom.play.dashboard.discussion import leaders_of, topics_of
from classroom.play.goal.progress import has_begun, progress_of
from classroom.play.lessons import open_lesson_of
from classroom.play.models import Lesson
from classroom.roster.languages import address_the_class
from classroom.roster.names import short_names


def on_the_projector(view: Callable[[HttpRequest, Lesson], HttpResponse]) -> View:
    """Call `view(request, lesson)` for a teacher of the lesson, in the class's language."""

    @wraps(view)
    def guarded(request: HttpRequest, lesson_id: int) -> HttpResponse:
        if not isinstance(request.user, Teacher):
            # Also from a poll, so that signing in leads back here and not to the teacher's pages.
            return redirect_to_login(request.get_full_path())
        lesson = lesson_taught_by(request.user, lesson_id)
        address_the_class(lesson.school_class)
        return view(request, lesson)

    return guarded


@on_the_projector
def join(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    """Goes by itself from logging in, by the class goal, to the end of play."""
    is_poll = "HX-Request" in request.headers
    if lesson.ended and is_poll:
        return redirect("play:join", lesson.pk)
    shown = _stage_of(lesson)
    ms_left = lesson.ms_left
    # The page counts down by itself, and is put right now and then in case it has slept.
    seen = polls.digest(shown, lesson.paused, lesson.tables_end, ms_left and ms_left // 20_000)
    if polls.shows(request, seen):
        return polls.nothing_new()
    context = shown | {"lesson": lesson, "ms_left": ms_left, "seen": seen}
    if is_poll:
        return render(request, "play/projector/join.html#stage", context)
    context["address"] = addresses.for_pupils_of(request)
    context["next_lesson"] = lesson.ended and open_lesson_of(lesson.school_class)
    return render(request, "play/projector/join.html", context)


def _stage_of(lesson: Lesson) -> dict[str, Any]:
    if lesson.ended or lesson.play_ended:
        return {"stage": "over", "progress": progress_of(lesson)}
    if has_begun(lesson) and (progress := progress_of(lesson)):
        return {"stage": "playing", "progress": progress}
    found = attendance_at(lesson)
    names = short_names(found.everyone)
    return {
        "stage": "joining",
        "present": found.present,
        "everyone": len(found.everyone),
        "missing": [names[pupil.pk] for pupil in found.missing],
    }


@on_the_projector
def discuss(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    context = {"lesson": lesson, "topics": topics_of(lesson)}
    return render(request, "play/projector/discuss.html", context)


@on_the_projector
def standings(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    if "covered" in request.GET:
        return render(request, "play/projector/covered.html", {"lesson": lesson})
    context = {"lesson": lesson, "games": leaders_of(lesson)}
    return render(request, "play/projector/standings.html", context)
