"""Whether pupils can reach this server from home, as far as its address tells."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

LOCAL_ENDINGS = (".local", ".localhost", ".localdomain", ".lan", ".home", ".home.arpa", ".internal")


def is_only_at_school(request: HttpRequest) -> bool:
    host = urlsplit(settings.PUBLIC_URL or f"//{request.get_host()}").hostname or ""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(LOCAL_ENDINGS)
