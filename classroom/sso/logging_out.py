"""Logging out of Kortlek also ends the session that the browser opened at the provider."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from classroom.sso import leaving
from classroom.sso.access import provider
from classroom.sso.failures import ProviderFailure

# The provider wants its ID token back at logout. It may hold a name, so only the browser keeps it.
COOKIE = "school_account"
LONGEST_TOKEN = 3500
TOO_LONG = "-"
LOGOUTS = ("roster:log_out", "accounts:sign_out")


def remember(response: HttpResponse, id_token: str) -> None:
    response.set_cookie(
        COOKIE,
        id_token if len(id_token) <= LONGEST_TOKEN else TOO_LONG,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


class ProviderLogoutMiddleware(MiddlewareMixin):
    def __init__(self, get_response: Callable[..., Any]) -> None:
        if not settings.SSO:
            raise MiddlewareNotUsed
        super().__init__(get_response)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        token, route = request.COOKIES.get(COOKIE), request.resolver_match
        if not (token and route and route.view_name in LOGOUTS and response.status_code == 302):
            return response
        try:
            response = leaving.to_log_out(request, None if token == TOO_LONG else token) or response
        except ProviderFailure as failure:
            failure.log()
            warning = _("You are logged out of Kortlek, but not of %(name)s. Close the browser.")
            messages.error(request, warning % {"name": provider().name})
        response.delete_cookie(COOKIE, samesite="Lax")
        return response
