"""Moving a school from its data folder to PostgreSQL."""

import shutil
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from classroom.storage import backing_up, lock, moved_folder, scratch_settings, secret_key, version
from classroom.storage.data_folder import DATABASE, DATABASE_FILES, SECRET_KEY
from classroom.storage.postgresql import address, filling
from games.messages import Message, Refusal


class Moved(NamedTuple):
    rows_by_table: dict[str, int]
    backup: Path | None
    """What the SQLite data has become. None where the folder cannot be written to."""


def move_in(folder: Path) -> Moved:
    backing_up.refuse_source(folder)
    # Where there is no lock file, no server has run.
    locked = lock.locked(folder) if (folder / lock.NAME).exists() else nullcontext()
    with locked, backing_up.scratch_folder() as scratch:
        # Even reading a database changes its files, if it has a write-ahead log.
        for name in (*DATABASE_FILES, SECRET_KEY):
            if (folder / name).exists():
                shutil.copyfile(folder / name, scratch / name)
        counts = _fill_from(scratch, called=folder)
        try:
            return Moved(counts, moved_folder.retire_sqlite(folder))
        except OSError:
            return Moved(counts, None)


def _fill_from(copy: Path, called: Path) -> dict[str, int]:
    scratch_settings.set_up_django(copy)
    version.refuse_newer(copy / DATABASE, called)
    if not (version.applied(copy / DATABASE) and secret_key.in_folder(copy)):
        raise Refusal("data", Message(f"there is no Kortlek data in {called}."))
    with filling.locked("the move") as database:
        if filling.holds_a_school(database):
            problem = f"{address.shown()} is not empty, and nothing was changed."
            raise Refusal("not-empty", Message(f"{problem} Name an empty one in DATABASE_URL."))
        return filling.fill(database, copy)
