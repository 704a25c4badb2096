"""Whether a database is older or newer than this Kortlek. Django has to be set up."""

from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader

from classroom.storage import data_folder
from games.messages import Message, Refusal

# An SQLite file is read without Django, which would write to it.
Database: TypeAlias = Path | BaseDatabaseWrapper


def refuse_newer(database: Database, called: Path | str) -> None:
    if is_newer(database):
        problem = f"{called} is from a newer version of Kortlek. Upgrade Kortlek to use it."
        raise Refusal("newer", Message(f"{problem} Nothing was changed."))


def is_newer(database: Database) -> bool:
    from classroom.play.models import LOG_FORMAT

    formats = rows(database, "play_match", "max(log_format)")
    return bool(applied(database) - _known()) or any(
        (most or 0) > LOG_FORMAT for (most,) in formats
    )


def is_older(database: Database) -> bool:
    """An empty database is not old: it has nothing to lose."""
    return bool(applied(database)) and not is_current(database)


def is_current(database: Database) -> bool:
    return _known() <= applied(database)


def applied(database: Database) -> set[tuple[str, str]]:
    return set(rows(database, "django_migrations", "app, name"))


def rows(database: Database, table: str, columns: str) -> list[Any]:
    """None, where there is no such table."""
    if isinstance(database, Path):
        return data_folder.rows_in(database, table, columns)
    with database.cursor() as cursor:
        if table not in database.introspection.table_names(cursor):
            return []
        cursor.execute(f"SELECT {columns} FROM {table}")  # noqa: S608
        return list(cursor.fetchall())


@cache
def _known() -> set[tuple[str, str]]:
    on_disk = MigrationLoader(None).disk_migrations
    return {*on_disk, *(old for migration in on_disk.values() for old in migration.replaces)}
