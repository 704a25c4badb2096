"""A log that says where something went wrong, and nothing of whom it happened to.

Django logs a request's path, which may hold a token, and an exception's text may quote anything
that was stored or typed. So a line is built from what is known to be safe, and nothing is filtered.
"""

import errno
import logging
import sys
from collections.abc import Iterator
from traceback import walk_tb

LONGEST_CHAIN = 5


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        heading = f"{self.formatTime(record)} {record.levelname} {record.name}: {_summary(record)}"
        # daphne puts its traceback in the message, from inside the `except`.
        error = (record.exc_info or sys.exc_info())[1]
        return "\n".join([heading, *_chain(error)])


def _summary(record: logging.LogRecord) -> str:
    if record.name.startswith("classroom."):
        gaps = tuple(gap if isinstance(gap, int) else "…" for gap in record.args or ())
        return str(record.msg) % gaps if gaps else str(record.msg)
    if found := getattr(getattr(record, "request", None), "resolver_match", None):
        return f"{getattr(record, 'status_code', 'error')} at /{found.route}"
    return f"reported by {record.module}, line {record.lineno}"


def _chain(error: BaseException | None) -> Iterator[str]:
    for _cause in range(LONGEST_CHAIN):
        if error is None:
            return
        yield f"  {type(error).__module__}.{type(error).__qualname__} {_code_of(error)}".rstrip()
        for frame, line in walk_tb(error.__traceback__):
            yield f"    {frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_name}"
        error = error.__cause__ or error.__context__


def _code_of(error: BaseException) -> str:
    """Such as SQLITE_FULL, ENOSPC or PostgreSQL's 53100."""
    if isinstance(error, OSError):
        return errno.errorcode.get(error.errno or 0, "")
    return getattr(error, "sqlite_errorname", "") or getattr(error, "sqlstate", "") or ""
