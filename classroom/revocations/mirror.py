"""A copy of the revocations in the data folder, for the day when the database is lost."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from classroom.db.durable import FULL_SYNC
from classroom.revocations import MIRROR, baseline
from classroom.revocations.models import Kind, Revocation

COLUMNS = ("school", "kind", "subject", "value_json", "version")
CREATE = """
    CREATE TABLE IF NOT EXISTS revocations_revocation
    (school, kind, subject, value_json, version, PRIMARY KEY (kind, subject))
"""
ADD = """
    INSERT INTO revocations_revocation VALUES (?, ?, ?, ?, ?) ON CONFLICT (kind, subject)
    DO UPDATE SET value_json = excluded.value_json, version = excluded.version
    WHERE excluded.version > version
"""
READ = """
    SELECT school, kind, subject, value_json, version FROM revocations_revocation
    WHERE json_valid(value_json)
"""
REWRITE = "UPDATE revocations_revocation SET value_json = ? WHERE kind = ? AND subject = ?"
DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def add(folder: Path, revocations: Iterable[Revocation]) -> None:
    """A damaged file is begun again. A periodic task fills it."""
    rows = [[getattr(one, column) for column in COLUMNS] for one in revocations]
    if not rows:
        return
    try:
        _write(folder / MIRROR, rows)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode not in DAMAGED:
            raise
        (folder / MIRROR).unlink()
        _write(folder / MIRROR, rows)


def read(file: Path) -> list[Revocation]:
    """From this copy or a backup's database. Nothing, if it is damaged or has no such table."""
    if not file.is_file():
        return []
    try:
        with closing(sqlite3.connect(file, timeout=10)) as database:
            return _revocations(database.execute(READ))
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode not in (*DAMAGED, sqlite3.SQLITE_ERROR):
            raise
        return []


def _revocations(rows: sqlite3.Cursor) -> list[Revocation]:
    return [Revocation(**dict(zip(COLUMNS, row, strict=True))) for row in rows]


def _write(file: Path, rows: list[list[object]]) -> None:
    if not file.exists():
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.touch(mode=0o600)
    with closing(sqlite3.connect(file, timeout=10)) as database, database:
        database.executescript(f"{FULL_SYNC}; PRAGMA secure_delete=ON")
        database.execute(CREATE)
        database.executemany(ADD, rows)
        stored = database.execute(f"{READ} AND kind IN (?, ?)", [Kind.ACCOUNT, Kind.BASELINE])
        for one in baseline.drop_recorded_accounts(_revocations(stored)):
            database.execute(REWRITE, [one.value_json, one.kind, one.subject])
