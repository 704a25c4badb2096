"""Kortlek's middleware that belongs to no app, in the order of `settings.MIDDLEWARE`."""

from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import Any

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import HttpResponseClientRedirect

from classroom.accounts import transport
from classroom.accounts.models import Teacher
from classroom.network import addresses
from classroom.roster import access

LARGEST_ID = 2**63 - 1


class NoStoreMiddleware(MiddlewareMixin):
    """On a shared Chromebook, the Back button must not show the last pupil's page."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        add_never_cache_headers(response)
        return response


class ForwardedAddressMiddleware(MiddlewareMixin):
    """A proxy appends its client's address. The client may have made up all before that."""

    def process_request(self, request: HttpRequest) -> None:
        if _is_among(request.META.get("REMOTE_ADDR", ""), settings.PROXIES):
            appended = request.headers.get("X-Forwarded-For", "").rpartition(",")[2]
            with suppress(ValueError):
                request.META["REMOTE_ADDR"] = str(ip_address(appended.strip()))


def _is_among(address: str, networks: Iterable[str]) -> bool:
    client = addresses.ip_in(address)
    return client is not None and any(client in ip_network(network) for network in networks)


class BadRequestMiddleware(MiddlewareMixin):
    """Refuses requests that no page of ours makes, so that no view has to think of them."""

    def process_request(self, request: HttpRequest) -> None:
        # Other character sets can spell lone surrogates, which cannot be stored or shown.
        if (request.encoding or "utf-8").lower() not in ("utf-8", "utf8"):
            request.encoding = "utf-8"
            raise BadRequest("Only UTF-8 is read.")

    def process_view(
        self, request: HttpRequest, view: object, args: object, route: dict[str, Any]
    ) -> None:
        # The database raises an error for a larger number, where it should find nothing.
        if any(isinstance(part, int) and part > LARGEST_ID for part in route.values()):
            raise Http404


class LoginMiddleware(MiddlewareMixin):
    """Views trust `request.user`, so a teacher's login that no longer holds is ended first."""

    def process_request(self, request: HttpRequest) -> None:
        if not isinstance(teacher := request.user, Teacher):
            return
        is_valid = access.person_in(request) is not None
        # A full login that has crossed the network in the clear may have been copied.
        if not (is_valid and transport.may_carry(teacher, transport.came_privately(request))):
            access.log_out(request)


class WholePageRedirectMiddleware(MiddlewareMixin):
    """A redirect moves the whole page, also when htmx asked for a part of it."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code == 302 and getattr(request, "htmx", False):
            return HttpResponseClientRedirect(response["Location"])
        return response
