"""Housekeeping when processes share a database, and perhaps not a data folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from classroom.storage import automatic
from classroom.storage.postgresql import address, locks


@contextmanager
def turn() -> Iterator[bool]:
    """False while another process is at it."""
    with address.connect() as session:
        yield locks.take_if_free(session, locks.HOUSEKEEPING)


def back_up(folder: Path, day: date) -> None:
    """With a lock of its own against an upgrade, since it may outlive the server that asked."""
    with address.connect() as session:
        locks.share_the_database(session)
        automatic.make(folder, "daily", day)
