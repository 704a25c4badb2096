"""The addresses at which this server is reached. Nothing is contacted to find them."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

from classroom.network import served
from classroom.network.served import OwnAddress

ANY_HOST = ("0.0.0.0", "::")  # noqa: S104
# Containers, virtual machines and VPNs have addresses that a classroom cannot reach. Linux and
# macOS give an adapter a short name, and Windows its maker's description.
VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|feth|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox|veth|virbr|vm|vnic|wg|zt)"
    r"|anyconnect|fortinet|hamachi|hyper-v|juniper|loopback|pangp|tailscale|tunnel|virtual|vpn"
    r"|wintun|wireguard|zerotier",
    re.IGNORECASE,
)
WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


def for_pupils(port: int) -> list[str]:
    """The likeliest first."""
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL]
    if settings.LISTEN_HOST not in ANY_HOST:
        return [url_of(settings.LISTEN_HOST, port)]
    return [url_of(one.host, port) for one in own()] or [url_of("localhost", port)]


def for_pupils_of(request: HttpRequest) -> str:
    """The address on cards, the projector and QR codes.

    A teacher's choice comes first. Then a name, or a forwarded address, that works from the
    teacher's other machine. Then the address that pupils have come in by.
    """
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL
    used, port = f"{request.scheme}://{request.get_host()}", int(request.get_port())
    if is_private_to_this_machine(used):
        return for_pupils(port)[0]
    present, last = own(), served.read(settings.DATA)
    is_own = urlsplit(used).hostname in {one.host for one in present}
    is_remote = _is_from_another_machine(request)
    if found := find(last.chosen, present):
        return url_of(found.host, port)
    if is_remote and not is_own:
        return used
    if found := find(last.reached, present):
        return url_of(found.host, port)
    return url_of(present[0].host, port) if is_own and not is_remote else used


def note_login(request: HttpRequest) -> None:
    """Remember the address that a pupil reached: the socket's, since a header can say anything."""
    if settings.PUBLIC_URL or not _is_from_another_machine(request):
        return
    host, last = str(ip_in(request.META["SERVER_NAME"])), served.read(settings.DATA).reached
    if last and last.host == host:
        return
    if reached := next((one for one in own() if one.host == host), None):
        # A full disk is no reason to refuse a login.
        with suppress(OSError):
            served.update(settings.DATA, reached=reached)


def own() -> list[OwnAddress]:
    """What a teacher can choose between, the likeliest first. None, if an option has decided."""
    if settings.PUBLIC_URL or settings.LISTEN_HOST not in ANY_HOST:
        return []
    present = [
        OwnAddress(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    last = served.read(settings.DATA)
    chosen, reached = find(last.chosen, present), find(last.reached, present)
    return sorted(
        present,
        key=lambda one: (
            one != chosen,
            one != reached,
            bool(VIRTUAL.search(one.adapter)),
            not WIRELESS.search(one.adapter),
        ),
    )


def find(remembered: OwnAddress | None, present: list[OwnAddress]) -> OwnAddress | None:
    """The same address, or the one that the network has since given the same adapter."""
    if remembered is None or remembered in present:
        return remembered
    return next((one for one in present if one.adapter == remembered.adapter), None)


def on_this_machine(port: int) -> str:
    """Where a teacher signs in."""
    host = "localhost" if settings.LISTEN_HOST in ANY_HOST else settings.LISTEN_HOST
    is_trusted = settings.TRUSTS_NETWORK or settings.IS_DEMO
    lets_teachers_in = is_trusted or settings.PUBLIC_URL.startswith("https://")
    return (lets_teachers_in and settings.PUBLIC_URL) or url_of(host, port)


def is_private_to_this_machine(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    return host == "localhost" or is_loopback(host)


def is_loopback(text: str) -> bool:
    address = ip_in(text)
    return address is not None and address.is_loopback


def ip_in(text: str) -> IPv4Address | IPv6Address | None:
    """A server that listens on `::` sees 10.0.0.7 as ::ffff:10.0.0.7."""
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def url_of(host: str, port: int) -> str:
    name = f"[{host}]" if ":" in host else host
    return f"http://{name}" if port == 80 else f"http://{name}:{port}"


def _is_from_another_machine(request: HttpRequest) -> bool:
    """A machine that connects to an address of its own does so from that address."""
    client = request.META.get("REMOTE_ADDR", "")
    return client != request.META["SERVER_NAME"] and not is_loopback(client)
