"""What the dashboard's buttons have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from classroom.accounts.access import View, teacher_required
from classroom.accounts.models import Teacher
from classroom.play.access import lesson_taught_by
from classroom.ui.languages import say
from games.messages import Refusal


def in_open_lesson(view: Callable[..., HttpResponse]) -> View:
    """Call `view(request, lesson, ...)` for a teacher of the lesson. A refusal is shown."""

    @teacher_required
    @wraps(view)
    def guarded(
        request: HttpRequest, teacher: Teacher, lesson_id: int, **route: Any
    ) -> HttpResponse:
        lesson = lesson_taught_by(teacher, lesson_id)
        if lesson.ended:
            return redirect("play:results", lesson.pk)
        try:
            return view(request, lesson, **route)
        except Refusal as refusal:
            answer = render(request, "play/dashboard/toast.html", {"problem": say(refusal.message)})
            answer["HX-Retarget"] = "#toast"
            return answer

    return guarded


def tap(view: Callable[..., HttpResponse]) -> View:
    return require_POST(in_open_lesson(view))


def done(request: HttpRequest, text: str = "") -> HttpResponse:
    """The page closes its menu, and fetches the board."""
    answer = render(request, "play/dashboard/toast.html", {"text": text})
    answer["HX-Trigger"] = "acted"
    return answer
