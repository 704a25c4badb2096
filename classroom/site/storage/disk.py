"""Writing so that a power cut leaves the old state or the new one."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django import db

from games.messages import Message, Refusal


def move_in(draft: Path, target: Path) -> None:
    for file in list(draft.iterdir()) if draft.is_dir() else [draft]:
        with file.open("rb+") as written:
            os.fsync(written.fileno())
    draft.replace(target)
    # Windows and some memory sticks cannot sync a folder.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def refusing(failure: str) -> Iterator[None]:
    """Turn trouble with a disk or a database into one line that begins with `failure`."""
    try:
        yield
    except (OSError, sqlite3.Error, db.Error) as error:
        why = getattr(error, "strerror", None) or str(error).partition("\n")[0]
        raise Refusal("data", Message(f"{failure}: {why}")) from None
