"""Keeping a folder's SQLite data among the automatic backups, before it is replaced or removed."""

import shutil
import sqlite3
from pathlib import Path

from classroom.site.data_folder import DATABASE, DATABASE_FILES, SECRET_KEY
from classroom.site.storage import automatic, backing_up, secret_key


def of_sqlite(folder: Path, reason: automatic.Reason) -> Path | None:
    """A backup. Data that is too damaged for one is kept in a folder, as it was found."""
    files = [folder / name for name in (*DATABASE_FILES, SECRET_KEY) if (folder / name).exists()]
    if not files:
        return None
    # As they are first, since opening a damaged database may change it.
    as_found = automatic.unused_path(folder, reason, automatic.today())
    backing_up.copy_to_new_folder(files, as_found)
    if not ((folder / DATABASE).exists() and secret_key.in_folder(folder)):
        return as_found
    backup = automatic.unused_path(folder, reason, automatic.today(), ".kortlek")
    try:
        backing_up.back_up_sqlite(folder, backup)
    except sqlite3.DatabaseError:
        return as_found
    shutil.rmtree(as_found)
    return backup
