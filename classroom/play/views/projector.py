"""The pages that a teacher shows to the whole class."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.play.access import lesson_taught_by
from classroom.play.attendance import attendance_at
from classroom.play.dashboard.discussion import leaders_of, topics_of
from classroom.play.dashboard.roll_call import roll_call
from classroom.play.models import Lesson
from classroom.play.views.taps import in_open_lesson
from classroom.roster.languages import address_the_class
from classroom.roster.names import short_names
from classroom.ui import addresses


@in_open_lesson
def join(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    address_the_class(lesson.school_class)
    # First, so that a pupil who comes meanwhile is shown the next time.
    seen = roll_call(lesson.pk, lesson.school_class_id)
    found = attendance_at(lesson)
    names = short_names(found.everyone)
    missing = [names[pupil.pk] for pupil in found.missing]
    context = {"lesson": lesson, "attendance": found, "missing": missing, "seen": seen}
    if "HX-Request" in request.headers:
        return render(request, "play/projector/join.html#missing", context)
    address = addresses.for_pupils_of(request)
    return render(request, "play/projector/join.html", context | {"address": address})


@teacher_required
def discuss(request: HttpRequest, teacher: Teacher, lesson_id: int) -> HttpResponse:
    lesson = lesson_taught_by(teacher, lesson_id)
    address_the_class(lesson.school_class)
    context = {"lesson": lesson, "topics": topics_of(lesson)}
    return render(request, "play/projector/discuss.html", context)


@teacher_required
def standings(request: HttpRequest, teacher: Teacher, lesson_id: int) -> HttpResponse:
    lesson = lesson_taught_by(teacher, lesson_id)
    address_the_class(lesson.school_class)
    context = {"lesson": lesson, "games": leaders_of(lesson)}
    return render(request, "play/projector/standings.html", context)
