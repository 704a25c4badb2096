from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.play.access import lesson_taught_by
from classroom.reports.progress import needed_lesson
from classroom.reports.summary.lessons import pupils_in, summary_of, tries_in
from classroom.reports.summary.listing import list_tries
from classroom.ui.languages import say
from games.messages import Refusal


@teacher_required
def lesson_tries(request: HttpRequest, teacher: Teacher, lesson_id: int) -> HttpResponse:
    lesson = lesson_taught_by(teacher, lesson_id)
    back_url = reverse("play:results", args=[lesson.pk])
    return list_tries(request, pupils_in(lesson), tries_in(lesson), back_url)


@require_POST
@teacher_required
def start_next_lesson(request: HttpRequest, teacher: Teacher, lesson_id: int) -> HttpResponse:
    last = lesson_taught_by(teacher, lesson_id)
    try:
        opened = needed_lesson.start(last.school_class, summary_of(last).needs)
    except Refusal as refusal:
        messages.error(request, say(refusal.message))
        return redirect("play:results", last.pk)
    return redirect("play:lesson", opened.pk)
