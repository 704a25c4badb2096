"""The demo's teacher has no password. The way in is a link made from the folder's secret key."""

from django.contrib import auth
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.crypto import constant_time_compare, salted_hmac

from classroom.accounts.models import Teacher
from classroom.demo.example_class import TEACHER
from classroom.roster.access import log_out


def mark(request: HttpRequest) -> dict[str, bool]:
    return {"is_demo": True}


def link_token() -> str:
    return salted_hmac("demo teacher", "", algorithm="sha256").hexdigest()[:32]


def enter(request: HttpRequest, token: str) -> HttpResponse:
    if not constant_time_compare(token, link_token()):
        raise Http404
    teacher = get_object_or_404(Teacher, username=TEACHER)
    log_out(request)
    auth.login(request, teacher)
    first = teacher.classes.order_by("pk").first()
    return redirect("reports:class", first.pk) if first else redirect("roster:classes")
