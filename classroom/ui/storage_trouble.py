"""Error pages that say so when the cause is a full disk or a locked database."""

import errno
import sqlite3
import sys

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults

LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
UNWRITABLE = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_READONLY,
)


def server_error(request: HttpRequest) -> HttpResponse:
    return _page_for(sys.exception()) or defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django takes a session that could not be saved for one that was deleted."""
    return _page_for(exception) or defaults.bad_request(request, exception)


def _page_for(error: BaseException | None) -> HttpResponse | None:
    while error:
        # The low byte of an extended code is its kind.
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in LOCKED + UNWRITABLE or getattr(error, "errno", None) == errno.ENOSPC:
            # Without the request, whose user would have to be read from the database.
            page = render_to_string("ui/storage_trouble.html", {"is_locked": code in LOCKED})
            return HttpResponse(page, status=503, headers={"Retry-After": "10"})
        error = error.__cause__ or error.__context__
    return None
