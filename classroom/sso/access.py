from functools import wraps
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render

from classroom.accounts.access import View
from classroom.sso.configuration import Provider
from classroom.sso.failures import Failure, ProviderFailure


def provider() -> Provider:
    if not settings.SSO:
        raise Http404
    return settings.SSO


def provider_required(view: View) -> View:
    """Not found unless the school has a provider. A failure gets a page that says what to do."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        provider()
        try:
            return view(request, *args, **kwargs)
        except Failure as failure:
            return page_for(request, failure)

    return guarded


def page_for(request: HttpRequest, failure: Failure) -> HttpResponse:
    if isinstance(failure, ProviderFailure):
        failure.log()
    context = {"kind": failure.kind, "failure": failure}
    return render(request, "sso/failed.html", context, status=failure.status)
