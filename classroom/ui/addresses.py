"""The addresses at which this server is reached. Nothing is contacted to find them."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

ANY_HOST = ("0.0.0.0", "::")  # noqa: S104
# Containers, virtual machines and VPNs have addresses that a classroom cannot reach.
VIRTUAL_ADAPTERS = (
    "br-",
    "bridge",
    "docker",
    "hyper-v",
    "tun",
    "utun",
    "veth",
    "virbr",
    "vm",
    "wg",
)


def for_pupils(port: int) -> list[str]:
    """The likeliest first."""
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL]
    hosts = _own_hosts() if settings.LISTEN_HOST in ANY_HOST else [settings.LISTEN_HOST]
    return [_url(host, port) for host in hosts or ["localhost"]]


def for_pupils_of(request: HttpRequest) -> str:
    """The address that worked for the teacher, unless it works on this machine alone."""
    used = f"{request.scheme}://{request.get_host()}"
    if settings.PUBLIC_URL or is_private_to_this_machine(used):
        return for_pupils(int(request.get_port()))[0]
    return used


def on_this_machine(port: int) -> str:
    host = "localhost" if settings.LISTEN_HOST in ANY_HOST else settings.LISTEN_HOST
    return settings.PUBLIC_URL or _url(host, port)


def is_private_to_this_machine(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return host in ANY_HOST or ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _own_hosts() -> list[str]:
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    return [host for _virtual, host in sorted(found, key=lambda pair: pair[0])]


def _url(host: str, port: int) -> str:
    name = f"[{host}]" if ":" in host else host
    return f"http://{name}" if port == 80 else f"http://{name}:{port}"
