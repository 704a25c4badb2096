"""Error pages that say so when the cause is a full disk, or a database that is locked or away."""

import errno
import sqlite3
import sys

from django.db import InterfaceError, OperationalError, connection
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
# PostgreSQL's: a lock's time-out, a deadlock and a query's time-out.
BUSY_STATES = ("55P03", "40P01", "57014")
# A full disk, a failing one, and a database that is only for reading.
UNWRITABLE_STATES = ("53100", "58030", "25006")


def server_error(request: HttpRequest) -> HttpResponse:
    return _page_for(sys.exception()) or defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django takes a session that could not be saved for one that was deleted."""
    return _page_for(exception) or defaults.bad_request(request, exception)


def _page_for(error: BaseException | None) -> HttpResponse | None:
    if not (trouble := _trouble_in(error)):
        return None
    # Without the request, whose user would have to be read from the database.
    page = render_to_string("ui/storage_trouble.html", {"trouble": trouble})
    return HttpResponse(page, status=503, headers={"Retry-After": "10"})


def _trouble_in(error: BaseException | None) -> str | None:
    is_away = False
    while error:
        # The low byte of an extended code is its kind.
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        state = getattr(error, "sqlstate", None)
        if code in LOCKED:
            return "locked"
        if state in BUSY_STATES:
            return "busy"
        is_full = getattr(error, "errno", None) == errno.ENOSPC
        if is_full or code in UNWRITABLE or state in UNWRITABLE_STATES:
            return "unwritable"
        is_away |= isinstance(error, OperationalError | InterfaceError)
        error = error.__cause__ or error.__context__
    return "away" if is_away and connection.vendor == "postgresql" else None
