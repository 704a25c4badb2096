"""Putting a backup in the place of the data that is there."""

import shutil
from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from classroom.storage import (
    automatic,
    backing_up,
    backup_file,
    choice,
    disk,
    lock,
    logins,
    moved_folder,
    places,
    safety_copy,
    scratch_settings,
    version,
)
from classroom.storage.data_folder import DATABASE, DATABASE_FILES, INCOMING, SECRET_KEY


class Restored(NamedTuple):
    made: datetime
    replaced: Path | None
    """Where the folder's earlier data now is."""
    revoked: Counter[str]
    """What was in the backup, and stays erased or replaced."""


def restore(file: Path, folder: Path) -> Restored:
    with backing_up.scratch_folder() as unpacked:
        made = backup_file.unpack(file, unpacked).made
        scratch_settings.set_up_django(unpacked)
        version.refuse_newer(unpacked / DATABASE, called=file)
        return (_to_postgresql if choice.is_postgresql() else _to_sqlite)(unpacked, made, folder)


def finish(folder: Path) -> None:
    """The key and the database belong together. After a crash between them, this does the rest."""
    incoming = folder / INCOMING
    if not incoming.exists():
        return
    if (incoming / DATABASE).exists():
        # The old database's write-ahead log would be played into the new one.
        for name in DATABASE_FILES:
            (folder / name).unlink(missing_ok=True)
    for name in (DATABASE, SECRET_KEY):
        if (incoming / name).exists():
            disk.move_in(incoming / name, folder / name)
    shutil.rmtree(incoming)


def _to_sqlite(unpacked: Path, made: datetime, folder: Path) -> Restored:
    places.refuse_unsafe(folder)
    with lock.locked(folder):
        finish(folder)
        replaced = safety_copy.of_sqlite(folder, "before-restore")
        restored = _prepare(unpacked, made, folder, replaced)
        files = [unpacked / DATABASE, unpacked / SECRET_KEY]
        backing_up.copy_to_new_folder(files, folder / INCOMING)
        finish(folder)
        (folder / moved_folder.MOVED).unlink(missing_ok=True)
    return restored


def _to_postgresql(unpacked: Path, made: datetime, folder: Path) -> Restored:
    from classroom.storage.postgresql import filling

    with filling.locked("a restore") as database:
        replaced = None
        if filling.holds_a_school(database):
            replaced = automatic.make(folder, "before-restore", automatic.today())
        restored = _prepare(unpacked, made, folder, replaced)
        filling.fill(database, unpacked)
    return restored


def _prepare(unpacked: Path, made: datetime, folder: Path, replaced: Path | None) -> Restored:
    # It imports models, so it has to wait until Django is set up.
    from classroom.storage import later_changes

    revoked = later_changes.apply_to(unpacked, made, folder, replaced)
    logins.remove_from(unpacked / DATABASE)
    return Restored(made, replaced, revoked)
