"""Putting a backup in the place of the data that is there."""

import shutil
import sqlite3
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from classroom.site.data_folder import DATABASE, DATABASE_FILES, INCOMING, SECRET_KEY
from classroom.site.storage import (
    automatic,
    backup_file,
    choice,
    disk,
    lock,
    scratch_settings,
    version,
)
from classroom.site.storage.backing_up import DRAFT
from games.messages import Refusal


class Restored(NamedTuple):
    made: datetime
    replaced: Path | None
    """Where the folder's earlier data now is."""


def restore(file: Path, folder: Path) -> Restored:
    with TemporaryDirectory(prefix="kortlek-") as scratch:
        unpacked = Path(scratch)
        manifest = backup_file.unpack(file, unpacked)
        scratch_settings.set_up_django(unpacked)
        version.refuse_newer(unpacked / DATABASE, called=file)
        if choice.is_postgresql():
            return Restored(manifest.made, _restore_postgresql(unpacked, folder))
        with lock.held(folder):
            finish(folder)
            replaced = _keep_what_is_there(folder)
            _copy([unpacked / DATABASE, unpacked / SECRET_KEY], folder / INCOMING)
            finish(folder)
    return Restored(manifest.made, replaced)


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


def _restore_postgresql(unpacked: Path, folder: Path) -> Path | None:
    from classroom.site.storage.postgresql import filling

    with filling.held("a restore") as database:
        replaced = None
        if filling.holds_a_school(database):
            replaced = automatic.make(folder, "before-restore", automatic.today())
        filling.fill(database, unpacked)
    return replaced


def _keep_what_is_there(folder: Path) -> Path | None:
    files = [folder / name for name in (*DATABASE_FILES, SECRET_KEY) if (folder / name).exists()]
    if not files:
        return None
    # As they are first, since opening a damaged database may change it.
    as_found = automatic.unused_path(folder, "before-restore", automatic.today())
    _copy(files, as_found)
    try:
        backup = automatic.make(folder, "before-restore", automatic.today())
    except (Refusal, sqlite3.DatabaseError):
        return as_found
    shutil.rmtree(as_found)
    return backup


def _copy(files: list[Path], new_folder: Path) -> None:
    with TemporaryDirectory(prefix=DRAFT, dir=new_folder.parent) as drafts:
        draft = Path(drafts, "files")
        draft.mkdir(mode=0o700)
        for file in files:
            shutil.copy(file, draft)
        disk.move_in(draft, new_folder)
