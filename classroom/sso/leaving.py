"""Sending the browser to the provider, to sign in or to log out."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.sso import attempts
from classroom.sso.access import provider


def to_sign_in(request: HttpRequest, attempt: attempts.Attempt) -> HttpResponse:
    from classroom.sso import openid

    url = openid.login_url(provider(), attempt)
    attempts.keep(request.session, attempt)
    return _page_to(request, url, is_logout=False)


def to_log_out(request: HttpRequest, id_token: str | None) -> HttpResponse | None:
    """None if the provider has no logout."""
    from classroom.sso import openid

    url = openid.logout_url(provider(), id_token)
    return _page_to(request, url, is_logout=True) if url else None


def _page_to(request: HttpRequest, url: str, *, is_logout: bool) -> HttpResponse:
    """Not a redirect: `form-action` would have to allow every host that the provider goes on to."""
    return render(request, "sso/leaving.html", {"url": url, "is_logout": is_logout})
