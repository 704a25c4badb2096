"""Putting an SQLite database and its key in the place of what PostgreSQL holds."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database

from classroom.site.data_folder import DATABASE
from classroom.site.storage import copying, secret_key, version
from classroom.site.storage.postgresql import address, facts, locks
from games.messages import Message, Refusal


@contextmanager
def held(purpose: str) -> Iterator[Database]:
    """With no server on it, and none starting."""
    facts.secret_key()
    with address.session() as session, copying.connected(address.for_long_work()) as database:
        locks.wait_for(session, locks.OPENING)
        locks.have_the_database_alone(session, purpose)
        if version.is_newer(database):
            problem = f"{address.shown()} is from a newer version of Kortlek, or another program."
            raise Refusal("newer", Message(f"{problem} Name an empty database in DATABASE_URL."))
        yield database


def holds_a_school(database: Database) -> bool:
    """Nothing is stored before the first teacher, so a database may have been served."""
    return bool(version.rows(database, "accounts_teacher", "id"))


def fill(database: Database, unpacked: Path) -> dict[str, int]:
    """All or nothing. Returns each table's number of rows."""
    sqlite = copying.scratch_sqlite(unpacked / DATABASE)
    with copying.connected(sqlite, copying.SOURCE) as source, transaction.atomic(database.alias):
        copying.drop_tables(database)
        counts = copying.copy(source, database)
        facts.write(database.connection, facts.SECRET_KEY, secret_key.in_folder(unpacked))
        # Or the first lessons would be planned for empty tables.
        database.connection.execute(f"ANALYZE {', '.join(map(database.ops.quote_name, counts))}")
    return counts
