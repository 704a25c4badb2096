"""The pages that a teacher shows to the whole class. None of them links to a teacher's page."""

from collections.abc import Callable
from functools import wraps

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classroom.accounts.access import View
from classroom.accounts.models import Teacher
from classroom.play.access import lesson_taught_by
from classroom.play.attendance import attendance_at
from classroom.play.dashboard import polls
from classroom.play.dashboard.discussion import leaders_of, topics_of
from classroom.play.lessons import open_lesson_of
from classroom.play.models import Lesson
from classroom.roster.languages import address_the_class
from classroom.roster.names import short_names
from classroom.ui import addresses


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
    is_poll = "HX-Request" in request.headers
    if lesson.ended:
        if is_poll:
            return redirect("play:join", lesson.pk)
        context = {"lesson": lesson, "next_lesson": open_lesson_of(lesson.school_class)}
        return render(request, "play/projector/ended.html", context)
    found = attendance_at(lesson)
    everyone = [(pupil.pk, pupil.name) for pupil in found.everyone]
    seen = polls.digest(everyone, [pupil.pk for pupil in found.missing])
    if polls.shows(request, seen):
        return polls.nothing_new()
    names = short_names(found.everyone)
    missing = [names[pupil.pk] for pupil in found.missing]
    roll = {"lesson": lesson, "attendance": found, "missing": missing, "seen": seen}
    if is_poll:
        return render(request, "play/projector/join.html#missing", roll)
    address = addresses.for_pupils_of(request)
    return render(request, "play/projector/join.html", roll | {"address": address})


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
