"""Writing so that a power cut leaves the old state or the new one."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django import db

from games.messages import Message, Refusal

VAGUE = ("SQLITE_IOERR", "SQLITE_CANTOPEN")


def move_in(draft: Path, target: Path) -> None:
    for file in list(draft.iterdir()) if draft.is_dir() else [draft]:
        with file.open("rb+") as written:
            _sync(written.fileno())
    draft.replace(target)
    # Windows and some memory sticks cannot sync a folder.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # Or the data stays in the drive's cache. A share cannot do it.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


@contextmanager
def refusing(failure: str) -> Iterator[None]:
    """Turn trouble with a disk or a database into one line that begins with `failure`."""
    try:
        yield
    except (OSError, sqlite3.Error, db.Error) as error:
        raise Refusal("data", Message(f"{failure}: {_why(error)}")) from None


def _why(error: BaseException) -> str:
    """SQLite's first complaint is the cause. The later ones are of cleaning up after it."""
    link: BaseException | None = error
    while link:
        if isinstance(link, sqlite3.Error):
            error = link
        link = link.__context__
    why = getattr(error, "strerror", None) or str(error).partition("\n")[0]
    is_vague = getattr(error, "sqlite_errorname", "").startswith(VAGUE)
    return f"{why}. Is the disk full, or may Kortlek not write there?" if is_vague else why
