"""The visitor's own address, behind a proxy."""

from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin


class ForwardedAddressMiddleware(MiddlewareMixin):
    """A proxy appends whom it heard. All before that is the visitor's own word."""

    def process_request(self, request: HttpRequest) -> None:
        if _is_among(request.META.get("REMOTE_ADDR", ""), settings.PROXIES):
            appended = request.headers.get("X-Forwarded-For", "").rpartition(",")[2]
            with suppress(ValueError):
                request.META["REMOTE_ADDR"] = str(ip_address(appended.strip()))


def _is_among(address: str, networks: Iterable[str]) -> bool:
    try:
        heard = ip_address(address)
    except ValueError:
        return False
    # A server that listens on `::` hears 127.0.0.1 as ::ffff:127.0.0.1.
    heard = getattr(heard, "ipv4_mapped", None) or heard
    return any(heard in ip_network(network) for network in networks)
