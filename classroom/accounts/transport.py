"""Whether a teacher's password or full login may travel the way that a request came.

Over plain HTTP, anyone on the network can read both. So they are for HTTPS, and for a browser on
the server's own machine.
"""

import re
from collections.abc import Container
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import render

from classroom.accounts.access import View
from classroom.accounts.models import Teacher
from classroom.network import addresses

PROXY_HEADERS = (
    "forwarded",
    "via",
    "x-forwarded-for",
    "x-forwarded-host",
    "x-forwarded-proto",
    "x-real-ip",
)


def is_private(
    peer: str, server: str, host: str, headers: Container[str], protocol: str = "HTTP/1.1"
) -> bool:
    """The host matters too. A cookie for the laptop's address goes to whoever has that tomorrow."""
    # With an https:// address, no cookie is sent and no page is served without TLS.
    if settings.SESSION_COOKIE_SECURE or settings.TRUSTS_NETWORK:
        return True
    # Left to its defaults, nginx adds no header and replaces the host. But no browser speaks 1.0.
    is_forwarded = protocol == "HTTP/1.0" or any(name in headers for name in PROXY_HEADERS)
    return _is_own_peer(peer, server) and _is_own_host(host) and not is_forwarded


def came_privately(request: HttpRequest) -> bool:
    host = request.headers.get("Host") or request.META["SERVER_NAME"]
    return is_private(*_ends_of(request), host, request.headers, request.META["SERVER_PROTOCOL"])


def may_carry(teacher: Teacher, is_private: bool) -> bool:
    """The demo's teacher has no password, and nothing real to lose."""
    return (
        is_private or teacher.is_paired or (settings.IS_DEMO and not teacher.has_usable_password())
    )


def asks_for_a_password(view: View) -> View:
    """Where it would cross the network in the clear, say what to do instead."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if came_privately(request):
            return view(request, *args, **kwargs)
        here = addresses.on_this_machine(int(request.get_port()))
        context = {
            "here": here + request.get_full_path(),
            # As behind a container's port mapping, where the link would lead back to this page.
            "is_mapped": _is_own_host(request.get_host()) and not _is_own_peer(*_ends_of(request)),
            "is_link": "token" in kwargs,
            "command": settings.COMMAND,
        }
        status = 403 if request.method == "POST" else 200
        return render(request, "accounts/no_password_here.html", context, status=status)

    return guarded


def _ends_of(request: HttpRequest) -> tuple[str, str]:
    return request.META.get("REMOTE_ADDR", ""), request.META["SERVER_NAME"]


def _is_own_host(host: str) -> bool:
    """A server that listens on one address or name alone cannot be reached at localhost."""
    name = re.sub(r"\.?(:[0-9]+)?$", "", host.lower()).strip("[]")
    listened_on = str(addresses.ip_in(settings.LISTEN_HOST) or settings.LISTEN_HOST).lower()
    return name in (*settings.OWN_HOST_NAMES, listened_on) or addresses.is_loopback(name)


def _is_own_peer(peer: str, server: str) -> bool:
    """Some containers make all their visitors come from the server's own address."""
    listens_on_one = settings.LISTEN_HOST not in addresses.ANY_HOST
    return addresses.is_loopback(peer) or (listens_on_one and peer == server)
