from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import include, path

from classroom.roster.views.address_choice import address_choice
from classroom.storage.date_check import date_check


def health(request: HttpRequest) -> HttpResponse:
    connection.ensure_connection()
    return HttpResponse("ok\n", content_type="text/plain")


handler400 = "classroom.storage.error_pages.bad_request"
handler500 = "classroom.storage.error_pages.server_error"

urlpatterns = [
    path("healthz", health, name="health"),
    path("address/", address_choice, name="address"),
    path("privacy/date/", date_check, name="date_check"),
    path("accessibility/", render, {"template_name": "ui/accessibility.html"}, "accessibility"),
    path("too-old/", render, {"template_name": "ui/too_old.html"}, "too_old"),
    path("", include("classroom.accounts.urls")),
    path("", include("classroom.roster.urls")),
    path("", include("classroom.sso.urls")),
    path("", include("classroom.library.urls")),
    path("", include("classroom.play.urls")),
    path("", include("classroom.joining.urls")),
    path("", include("classroom.practice.urls")),
    path("", include("classroom.reports.urls")),
    path("", include("classroom.assignments.urls")),
    path("", include("classroom.checks.urls")),
    path("", include("classroom.handover.urls")),
    path("", include("classroom.privacy.urls")),
]
