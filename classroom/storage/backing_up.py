"""Making a backup, also of data that is being served."""

import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from classroom.db.durable import FULL_SYNC
from classroom.revocations import MIRROR
from classroom.storage import (
    backup_file,
    choice,
    disk,
    lock,
    logins,
    places,
    scratch_settings,
    secret_key,
)
from classroom.storage.data_folder import DATABASE, DATABASE_FILES, DRAFT, INCOMING, SECRET_KEY
from games.messages import Message, Refusal

SECONDS_UNTIL_ABANDONED = 3600


def back_up(folder: Path, file: Path) -> None:
    """Whichever the database, the file is the same, so it can be restored to the other."""
    if choice.is_postgresql():
        secret_key.check(folder)
        _write(folder, file, _save_postgresql)
    else:
        refuse_source(folder)
        back_up_sqlite(folder, file)


def back_up_sqlite(folder: Path, file: Path) -> None:
    """With whichever key the folder has."""
    _write(folder, file, _save_sqlite)


def back_up_from_outside(folder: Path, file: Path) -> None:
    """By another process than a server. PostgreSQL's snapshots do not outlast a migration."""
    if not choice.is_postgresql():
        return back_up(folder, file)
    from classroom.storage.postgresql import address, locks

    with address.session() as session:
        locks.share_the_database(session)
        return back_up(folder, file)


def _write(folder: Path, file: Path, save: Callable[[Path, Path], None]) -> None:
    _refuse_target(folder, file)
    clear_abandoned_drafts(file.parent)
    with TemporaryDirectory(prefix=DRAFT, dir=file.parent) as name:
        beside = Path(name).resolve()
        # SQLite's locks fail on many shares, and a cloud would get the logins that are removed.
        with scratch_folder() if places.danger_of(beside) else nullcontext(beside) as drafts:
            save(folder, drafts)
            logins.remove_from(drafts / DATABASE)
            backup_file.pack(drafts / DATABASE, drafts / SECRET_KEY, beside / "backup")
        disk.move_in(beside / "backup", file)


def _save_sqlite(folder: Path, drafts: Path) -> None:
    with closing(sqlite3.connect(folder / DATABASE, timeout=10)) as database:
        # The last connection to close makes a checkpoint.
        database.executescript(FULL_SYNC)
        # One moment's state, with no writer blocked, and with no trace of deleted rows.
        database.execute("VACUUM INTO ?", [str(drafts / DATABASE)])
    shutil.copy(folder / SECRET_KEY, drafts)


def _save_postgresql(folder: Path, drafts: Path) -> None:
    from classroom.storage.postgresql import snapshot

    scratch_settings.set_up_django(drafts)
    snapshot.save_in(drafts)


def refuse_source(folder: Path) -> None:
    if (folder / INCOMING).exists():
        problem = f"a restore of {folder} was interrupted. Start Kortlek once to finish it."
        raise Refusal("data", Message(problem))
    secret_key.check_in_folder(folder)
    if not ((folder / DATABASE).is_file() and (folder / SECRET_KEY).is_file()):
        problem = f"there is no Kortlek data in {folder}. Name the data folder with --data."
        raise Refusal("data", Message(problem))


def _refuse_target(folder: Path, file: Path) -> None:
    own = (*DATABASE_FILES, SECRET_KEY, MIRROR, lock.NAME)
    is_own = file.parent == folder and file.name in own
    is_free = not file.exists() or (
        file.is_file() and (not file.stat().st_size or backup_file.is_backup(file))
    )
    if is_own or not is_free:
        problem = f"{file} is not a Kortlek backup, so it is not overwritten. Choose another name."
        raise Refusal("file", Message(problem))


def copy_to_new_folder(files: list[Path], new_folder: Path) -> None:
    with TemporaryDirectory(prefix=DRAFT, dir=new_folder.parent) as drafts:
        draft = Path(drafts, "files")
        draft.mkdir(mode=0o700)
        for file in files:
            shutil.copy(file, draft)
        disk.move_in(draft, new_folder)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """In the system's temporary folder. The next one clears what a crash has left."""
    clear_abandoned_drafts(Path(gettempdir()))
    with TemporaryDirectory(prefix=DRAFT) as name:
        yield Path(name)


def clear_abandoned_drafts(place: Path) -> None:
    """A crash leaves its draft behind, with pupils' data in it."""
    for draft in place.glob(f"{DRAFT}*"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > SECONDS_UNTIL_ABANDONED:
                shutil.rmtree(draft)
