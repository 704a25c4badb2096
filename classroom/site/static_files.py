"""The static files' address holds one version for all of them, so browsers keep them for ever.

Scripts can then import each other by plain names, and there is nothing to build.
"""

import re
import zlib
from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse

ANY_VERSION = re.compile(r"/static/(?:[0-9a-f]{8}/)?(.+)")


def versioned_url(folder: Path) -> str:
    version = 0
    for file in sorted(folder.rglob("*.*")):
        version = zlib.crc32(file.read_bytes(), version)
    return f"/static/{version:08x}/"


class OtherVersionMiddleware:
    """A page from before an upgrade gets today's file, and must not keep it."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        address = ANY_VERSION.fullmatch(request.path_info)
        if not address or request.path_info.startswith(str(settings.STATIC_URL)):
            return self._get_response(request)
        request.path_info = f"{settings.STATIC_URL}{address[1]}"
        response = self._get_response(request)
        response["Cache-Control"] = "no-cache"
        return response
