"""Whether a teacher's password or full login may travel the way that a request came.

Over plain HTTP, anyone on the network can read both. So they are for HTTPS, and for a browser on
the server's own machine.
"""

from collections.abc import Container
from functools import wraps
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.http.response import HttpResponseBase
from django.shortcuts import render

from classroom.accounts.access import View
from classroom.accounts.models import Teacher
from classroom.ui import addresses

PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")


def is_private(peer: str, host: str, headers: Container[str]) -> bool:
    """The host matters too. A cookie for the laptop's address goes to whoever has that tomorrow."""
    # With an https:// address, no cookie is sent and no page is served without TLS.
    if settings.SESSION_COOKIE_SECURE or settings.TRUSTS_NETWORK:
        return True
    is_forwarded = any(name in headers for name in PROXY_HEADERS)
    return _is_own_address(peer) and _is_own_host(host) and not is_forwarded


def came_privately(request: HttpRequest) -> bool:
    host = request.headers.get("Host") or request.META["SERVER_NAME"]
    return is_private(request.META.get("REMOTE_ADDR", ""), host, request.headers)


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
        peer = request.META.get("REMOTE_ADDR", "")
        context = {
            "here": here + request.get_full_path(),
            # As behind a container's port mapping, where the link would lead back to this page.
            "is_mapped": _is_own_host(request.get_host()) and not _is_own_address(peer),
            "is_link": "token" in kwargs,
            "command": settings.COMMAND,
        }
        status = 403 if request.method == "POST" else 200
        return render(request, "accounts/no_password_here.html", context, status=status)

    return guarded


def _is_own_host(host: str) -> bool:
    name = split_domain_port(host)[0].strip("[]")
    return name in settings.OWN_HOST_NAMES or _is_own_address(name)


def _is_own_address(text: str) -> bool:
    """A server that listens on one address alone cannot be reached at localhost."""
    address = _address_in(text)
    return address is not None and (
        address.is_loopback or address == _address_in(settings.LISTEN_HOST)
    )


def _address_in(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    # A server that listens on `::` sees 127.0.0.1 as ::ffff:127.0.0.1.
    return getattr(address, "ipv4_mapped", None) or address
