"""One server or restore at a time in a data folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from games.messages import Message, Refusal

NAME = "server.lock"
# A server that was killed a moment ago may not be quite gone.
TIMEOUT_SECONDS = 0.5


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """SQLite's lock on an empty file. It works on every system, and ends with its process."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / NAME
    if not path.exists():
        path.touch(mode=0o600)
    with closing(sqlite3.connect(path, timeout=TIMEOUT_SECONDS)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            problem = f"Kortlek is already running on {folder}. Stop it first, with Ctrl+C."
            raise Refusal("in-use", Message(problem)) from None
        yield
