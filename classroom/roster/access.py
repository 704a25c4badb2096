"""Who may reach a class or a pupil. What belongs to others is not found."""

import time
from datetime import timedelta
from functools import wraps
from typing import Any

from django.contrib import auth
from django.contrib.sessions.backends.base import SessionBase
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.csrf import rotate_token
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone

from classroom.accounts.access import View
from classroom.accounts.models import Teacher
from classroom.roster.models import SchoolClass, Student

LOGIN_LASTS = timedelta(hours=4)


def class_taught_by(teacher: Teacher, class_id: int) -> SchoolClass:
    return get_object_or_404(teacher.classes, pk=class_id)


def pupils_taught_by(teacher: Teacher) -> QuerySet[Student]:
    """Also those who were taken out of one of the teacher's classes, and are in no other."""
    taught = Q(classes__teachers=teacher) | Q(taken_out_of__teachers=teacher)
    return Student.objects.filter(taught).distinct()


def pupil_taught_by(teacher: Teacher, student_id: int) -> Student:
    return get_object_or_404(pupils_taught_by(teacher), pk=student_id)


def home_class_of(pupil: Student, teacher: Teacher) -> SchoolClass:
    """Where the teacher is taken after changing the pupil."""
    present = pupil.classes.filter(teachers=teacher).order_by("archived", "name")
    # Another device may just have erased the pupil, or the class.
    return present.first() or get_object_or_404(SchoolClass, former_students=pupil)


def pupil_with(code_digest: str) -> Student | None:
    found = Student.objects.filter(code_digest=code_digest, classes__archived=False)
    found = found.annotate(  # type: ignore[no-redef]
        class_language=F("classes__language"), time_zone=F("classes__teachers__time_zone")
    )
    # Of several classes and teachers, one that has made a choice goes first.
    return found.order_by("-class_language", "-time_zone").first()


def pupil_in(session: SessionBase) -> Student | None:
    """The session holds the code's digest, so a new code ends every login with the old one."""
    login = session.get("pupil")
    if not login or time.time() >= login["until"]:
        return None
    # A session object lives for one request, in which both the middleware and the view ask.
    found: dict[str, Student | None] = vars(session).setdefault("pupils_found", {})
    if login["digest"] not in found:
        found[login["digest"]] = pupil_with(login["digest"])
    return found[login["digest"]]


def log_in(request: HttpRequest, pupil: Student) -> None:
    log_out(request)
    rotate_token(request)
    until = time.time() + LOGIN_LASTS.total_seconds()
    request.session["pupil"] = {"digest": pupil.code_digest, "until": until}
    request.session.set_expiry(0)
    Student.objects.filter(pk=pupil.pk).update(last_seen=timezone.now())


def log_out(request: HttpRequest) -> None:
    """End whichever login the browser holds. A pupil who has left no longer counts as present."""
    if pupil := pupil_in(request.session):
        Student.objects.filter(pk=pupil.pk).update(last_seen=None)
    auth.logout(request)


def pupil_required(view: View) -> View:
    """Call `view(request, pupil, ...)`, or send the visitor to the form for a code."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        pupil = pupil_in(request.session)
        return view(request, pupil, *args, **kwargs) if pupil else redirect("roster:log_in")

    return guarded
