"""A teacher's changes are made one at a time, each on what the one before it left."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import wraps
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from classroom.accounts.access import View
from classroom.accounts.models import Teacher
from classroom.db import locks
from classroom.roster.access import pupils_taught_by
from classroom.roster.models import SchoolClass


@contextmanager
def locked_for(teacher: Teacher, student_id: int | None = None) -> Iterator[None]:
    """A transaction in which nobody else changes the teacher's classes or presets, or the pupil.

    Read and check inside it. Keep slow work outside, since SQLite has one write lock.
    """
    pupil = pupils_taught_by(teacher).filter(pk__in=[student_id] if student_id else [])
    with transaction.atomic():
        locks.lock_names([f"teacher {teacher.pk}"])
        locks.lock_rows(SchoolClass.objects.filter(Q(teachers=teacher) | Q(students__in=pupil)))
        locks.lock_rows(pupil)
        yield


def locked_post(view: View) -> View:
    """Runs a quick view's POST in `locked_for`. It goes under `teacher_required`."""

    @wraps(view)
    def locked(request: HttpRequest, teacher: Teacher, **route: Any) -> HttpResponseBase:
        is_post = request.method == "POST"
        with locked_for(teacher, route.get("student_id")) if is_post else nullcontext():
            return view(request, teacher, **route)

    return locked
