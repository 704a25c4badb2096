"""Whether a database is older or newer than this Kortlek. Django has to be set up."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from django.db.migrations.loader import MigrationLoader

from games.messages import Message, Refusal


def refuse_newer(database: Path, called: Path) -> None:
    from classroom.play.models import LOG_FORMAT

    formats = _rows(database, "play_match", "max(log_format)")
    if applied(database) - _known() or any((newest or 0) > LOG_FORMAT for (newest,) in formats):
        problem = f"{called} is from a newer version of Kortlek. Upgrade Kortlek to use it."
        raise Refusal("newer", Message(f"{problem} Nothing was changed."))


def is_older(database: Path) -> bool:
    """An empty database is not old: it has nothing to lose."""
    done = applied(database)
    return bool(done and _known() - done)


def applied(database: Path) -> set[tuple[str, str]]:
    return set(_rows(database, "django_migrations", "app, name"))


def _known() -> set[tuple[str, str]]:
    on_disk = MigrationLoader(None).disk_migrations
    return {*on_disk, *(old for migration in on_disk.values() for old in migration.replaces)}


def _rows(database: Path, table: str, columns: str) -> list[Any]:
    if not database.exists():
        return []
    # Even a reader makes files beside the database, unless it is told that nobody writes.
    has_log = Path(f"{database}-wal").exists()
    address = f"{database.as_uri()}?{'mode=ro' if has_log else 'immutable=1'}"
    with closing(sqlite3.connect(address, uri=True)) as connection:
        if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchone():
            return []
        return connection.execute(f"SELECT {columns} FROM {table}").fetchall()  # noqa: S608
