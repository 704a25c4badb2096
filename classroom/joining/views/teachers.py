"""The teacher's panel. A poll and a tap are both answered with the panel as it then is."""

import re
from collections.abc import Callable
from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.joining.panel import panel_of
from classroom.play.access import lesson_taught_by
from classroom.play.dashboard import polls
from classroom.play.models import Lesson
from classroom.roster.languages import address_the_class
from classroom.roster.lists.limits import LARGEST_CLASS
from games.messages import Refusal

ID = re.compile(r"\b[0-9]{1,15}\b")


@teacher_required
def panel(request: HttpRequest, teacher: Teacher, lesson_id: int) -> HttpResponse:
    return _panel(request, lesson_taught_by(teacher, lesson_id))


@require_POST
@teacher_required
def switch(
    request: HttpRequest, teacher: Teacher, lesson_id: int, act: Callable[[Lesson], None]
) -> HttpResponse:
    lesson = lesson_taught_by(teacher, lesson_id)
    # The lesson has ended, which the page around the panel is about to say.
    with suppress(Refusal):
        act(lesson)
    return _panel(request, lesson)


@require_POST
@teacher_required
def answer(
    request: HttpRequest, teacher: Teacher, lesson_id: int, act: Callable[[Lesson, set[int]], None]
) -> HttpResponse:
    lesson = lesson_taught_by(teacher, lesson_id)
    ids = ID.findall(request.POST.get("claims", ""))[:LARGEST_CLASS]
    with suppress(Refusal):
        act(lesson, set(map(int, ids)))
    return _panel(request, lesson)


def _panel(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    if is_projector := "projector" in request.GET:
        address_the_class(lesson.school_class)
    context = panel_of(request, lesson, is_projector=is_projector)
    if polls.shows(request, context["seen"]):
        return polls.nothing_new()
    return render(request, "joining/panel.html", context)
