"""What lets a browser in without a password or a code. No backup keeps it."""

import sqlite3
from contextlib import closing
from pathlib import Path

EMPTIED = (
    "django_session",
    "roster_invitation",
    "handover_handover",
    "accounts_failure",
    "accounts_paireddevice",
    "joining_joining",
    "joining_claim",
)


def remove_from(file: Path) -> None:
    """From a copy of any version's database, which nothing else has open."""
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute("PRAGMA synchronous=OFF")
        for (table,) in database.execute("SELECT name FROM sqlite_master").fetchall():
            if table in EMPTIED:
                database.execute(f"DELETE FROM {table}")  # noqa: S608
        columns = database.execute("SELECT name FROM pragma_table_info('accounts_teacher')")
        if ("link_seed",) in columns.fetchall():
            database.execute("UPDATE accounts_teacher SET link_seed = ''")
        # Or the rows would stay in its free pages.
        database.execute("VACUUM")
