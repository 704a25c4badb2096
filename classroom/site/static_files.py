"""Styles, scripts and fonts: packed once, kept in memory, and fetched once for each version.

Their address names the version of all of them together, so scripts can import each other by
plain names and there is nothing to build.
"""

import gzip
import mimetypes
import re
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.utils.cache import get_conditional_response

ADDRESS = re.compile(r"/static/(?:[0-9a-f]{8}/)?(.+)")
FOR_EVER = "public, max-age=31536000, immutable"
# A system's own table may be wrong about these, and a browser refuses a script of the wrong type.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".woff2": "font/woff2",
}


def versioned_url(folder: Path) -> str:
    version = 0
    for file in sorted(folder.rglob("*.*")):
        version = zlib.crc32(file.read_bytes(), version)
    return f"/static/{version:08x}/"


class StaticFilesMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        address = ADDRESS.fullmatch(request.path_info)
        file = address and _files().get(address[1])
        return _served(request, file) if file else self._get_response(request)


def _served(request: HttpRequest, file: Path) -> HttpResponse:
    if request.method not in ("GET", "HEAD"):
        return HttpResponseNotAllowed(["GET", "HEAD"])
    takes_gzip = "gzip" in request.headers.get("Accept-Encoding", "")
    is_packed = takes_gzip and file.suffix != ".woff2"
    content = _content(file, is_packed)
    is_current = request.path_info.startswith(str(settings.STATIC_URL))
    headers = {
        "Content-Type": TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "text/plain",
        "Content-Length": str(len(content)),
        "Cache-Control": FOR_EVER if is_current else "no-cache",
        "ETag": f'"{zlib.crc32(content):08x}"',
        "Vary": "Accept-Encoding",
        **({"Content-Encoding": "gzip"} if is_packed else {}),
    }
    response = HttpResponse(content if request.method == "GET" else b"", headers=headers)
    return get_conditional_response(request, headers["ETag"], response=response) or response


@cache
def _files() -> dict[str, Path]:
    listed = (found for finder in finders.get_finders() for found in finder.list(None))
    return {Path(name).as_posix(): Path(storage.path(name)) for name, storage in listed}


@cache
def _content(file: Path, is_packed: bool) -> bytes:
    return gzip.compress(file.read_bytes(), mtime=0) if is_packed else file.read_bytes()
