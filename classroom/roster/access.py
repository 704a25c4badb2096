"""Who may reach a class or a pupil. What belongs to others is not found."""

import time
from collections.abc import Collection, Sequence
from datetime import timedelta
from functools import wraps
from typing import Any, TypeAlias

from django.contrib import auth
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.csrf import rotate_token
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone

from classroom.accounts import pairing, shared_devices
from classroom.accounts.access import View
from classroom.accounts.models import Teacher
from classroom.network import addresses
from classroom.roster import left_logins
from classroom.roster.models import SchoolClass, Student

Person: TypeAlias = Student | Teacher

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


def people_in(requests: Sequence[HttpRequest]) -> list[Person | None]:
    """Whose valid login each request has. This is the one check, for pages and sockets alike."""
    digests = _while_their_lessons_last(requests)
    pupils = _pupils_with(set(filter(None, digests)))
    devices = pairing.lasting_among([request.session for request in requests])
    people: list[Person | None] = [
        _teacher_in(request, devices) or pupils.get(digest)
        for request, digest in zip(requests, digests, strict=True)
    ]
    left = left_logins.left_among(
        [
            left_logins.Login(request.session, person, _is_use(request))
            for request, person in zip(requests, people, strict=True)
            if person
        ]
    )
    return [
        None if request.session.session_key in left else person
        for request, person in zip(requests, people, strict=True)
    ]


def person_in(request: HttpRequest) -> Person | None:
    """Kept on the request, since both the middleware and the view ask."""
    if not hasattr(request, "person"):
        [request.person] = people_in([request])  # type: ignore[attr-defined]
    return request.person  # type: ignore[attr-defined, no-any-return]


def pupil_in(request: HttpRequest) -> Student | None:
    person = person_in(request)
    return person if isinstance(person, Student) else None


def shared_login_in(request: HttpRequest) -> str:
    """Tells one login on a shared device from the next. Empty where there is none."""
    times = shared_devices.times_in(request.session) if person_in(request) else None
    return str(times["began"]) if times else ""


def _teacher_in(request: HttpRequest, lasting_devices: Collection[int]) -> Teacher | None:
    if not isinstance(teacher := request.user, Teacher):
        return None
    device_id = pairing.device_id_in(request.session)
    teacher.is_paired = device_id is not None
    return teacher if device_id is None or device_id in lasting_devices else None


def _is_use(request: HttpRequest) -> bool:
    """A page that is opened, a form that is sent, or word of a tap from `still-in.js`."""
    is_page = "text/html" in request.META.get("HTTP_ACCEPT", "")
    return is_page or request.method == "POST" or "used" in request.GET


def pupil_with(code_digest: str) -> Student | None:
    return _pupils_with([code_digest]).get(code_digest)


def _code_digest_in(request: HttpRequest) -> str:
    """The session holds the code's digest, so a new code ends every login with the old one."""
    login = request.session.get("pupil")
    return login["digest"] if login and time.time() < login["until"] else ""


def _while_their_lessons_last(requests: Sequence[HttpRequest]) -> list[str]:
    """Each request's digest. A login for one lesson needs it open, and the pupil in its class."""
    logins = [
        (_code_digest_in(request), request.session.get("pupil", {}).get("lesson"))
        for request in requests
    ]
    lasting = set()
    if bound := {digest for digest, lesson_id in logins if lesson_id}:
        in_lessons = Student.objects.filter(code_digest__in=bound, classes__lessons__ended=None)
        lasting = set(in_lessons.values_list("code_digest", "classes__lessons"))
    return [
        digest if not lesson_id or (digest, lesson_id) in lasting else ""
        for digest, lesson_id in logins
    ]


def _pupils_with(code_digests: Collection[str]) -> dict[str, Student]:
    if not code_digests:
        return {}
    found = Student.objects.filter(code_digest__in=code_digests, classes__archived=False).annotate(  # type: ignore[no-redef]
        class_language=F("classes__language"), time_zone=F("classes__teachers__time_zone")
    )
    # There is a row for each class and teacher. One that has made a choice comes last, and is kept.
    ranked = sorted(found, key=lambda pupil: (pupil.class_language, pupil.time_zone or ""))
    return {pupil.code_digest: pupil for pupil in ranked}


def log_in(request: HttpRequest, pupil: Student, *, lesson_id: int | None = None) -> None:
    """With `lesson_id`, the login ends when that lesson does."""
    log_out(request)
    rotate_token(request)
    addresses.note_login(request)
    until = time.time() + LOGIN_LASTS.total_seconds()
    request.session["pupil"] = {"digest": pupil.code_digest, "until": until, "lesson": lesson_id}
    shared_devices.mark(request.session)
    Student.objects.filter(pk=pupil.pk).update(last_seen=timezone.now())


def log_out(request: HttpRequest) -> None:
    """End whichever login the browser holds. A pupil who has left no longer counts as present."""
    if digest := _code_digest_in(request):
        Student.objects.filter(code_digest=digest).update(last_seen=None)
    pairing.unpair(request.session)
    auth.logout(request)
    vars(request).pop("person", None)


def pupil_required(view: View) -> View:
    """Call `view(request, pupil, ...)`, or send the browser to the form for a code."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        pupil = pupil_in(request)
        return view(request, pupil, *args, **kwargs) if pupil else redirect("roster:log_in")

    return guarded
