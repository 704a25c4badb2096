"""The static files' address holds one version for all of them, so browsers keep them for ever.

Scripts can then import each other by plain names, and there is nothing to build.
"""

import gzip
import re
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import FileResponse, HttpRequest, HttpResponseBase

ANY_VERSION = re.compile(r"/static/(?:[0-9a-f]{8}/)?(.+)")


def versioned_url(folder: Path) -> str:
    version = 0
    for file in sorted(folder.rglob("*.*")):
        version = zlib.crc32(file.read_bytes(), version)
    return f"/static/{version:08x}/"


class StaticFilesMiddleware:
    """Stands just above WhiteNoise, which finds and serves the file."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        address = ANY_VERSION.fullmatch(request.path_info)
        if not address:
            return self._get_response(request)
        is_current = request.path_info.startswith(str(settings.STATIC_URL))
        request.path_info = f"{settings.STATIC_URL}{address[1]}"
        response = self._get_response(request)
        if not isinstance(response, FileResponse):
            return response
        response["Vary"] = "Accept-Encoding"
        if is_current:
            # No browser asks again, and these add up over a page's many small files.
            del response["ETag"], response["Last-Modified"]
        else:
            # A page from before an upgrade gets today's file, and must not keep it.
            response["Cache-Control"] = "no-cache"
        if _should_compress(request, response):
            content = _compressed(response.getvalue())
            response.streaming_content = [content]
            response["Content-Encoding"], response["Content-Length"] = "gzip", len(content)
        return response


def _should_compress(request: HttpRequest, response: FileResponse) -> bool:
    """WhiteNoise needs a build step for it, and GZipMiddleware does it for each request."""
    return (
        (request.method, response.status_code) == ("GET", 200)
        and "gzip" in request.headers.get("Accept-Encoding", "")
        and not request.path_info.endswith(".woff2")
    )


@cache
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
