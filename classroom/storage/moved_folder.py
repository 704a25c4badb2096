"""A folder whose school has moved to PostgreSQL. No erasure reaches its SQLite data."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from classroom.db.sequences import highest_id
from classroom.revocations import keys
from classroom.storage import lock, safety_copy, secret_key, version
from classroom.storage.data_folder import DATABASE, DATABASE_FILES, SECRET_KEY
from games.messages import Message, Refusal

MOVED = "moved-to-postgresql"
NOTE = "This school's data is in PostgreSQL. Start Kortlek with its DATABASE_URL.\n"


def retire_if_left(folder: Path) -> None:
    """For a server on PostgreSQL. Version 0.1.0 left the data behind, and so does a restore."""
    if _holds_this_school(folder) and not _has_later_play(folder):
        # Someone may be serving it still.
        with suppress(Refusal), lock.locked(folder):
            backup = retire_sqlite(folder)
            print(f"The SQLite data from before the move is now the backup {backup}", flush=True)


def retire_sqlite(folder: Path) -> Path | None:
    """Make it an automatic backup, which is deleted in time. The caller has locked the folder."""
    backup = safety_copy.of_sqlite(folder, "before-move")
    (folder / MOVED).touch(mode=0o600)
    (folder / MOVED).write_text(NOTE)
    for name in (*DATABASE_FILES, SECRET_KEY):
        (folder / name).unlink(missing_ok=True)
    return backup


def refuse_moved(folder: Path) -> None:
    """Or a start without DATABASE_URL would open an empty school."""
    if (folder / MOVED).exists() and not (folder / DATABASE).exists():
        problem = f"the data in {folder} has moved to PostgreSQL. Set DATABASE_URL."
        raise Refusal("data", Message(f"{problem} To move back, use `kortlek restore`."))


def _holds_this_school(folder: Path) -> bool:
    """By its key, or by when an account was made. Another school's is left alone."""
    from django.conf import settings

    from classroom.accounts.models import Teacher

    if not (folder / DATABASE).exists():
        return False
    with suppress(OSError):
        if secret_key.in_folder(folder) == settings.SECRET_KEY:
            return True
    try:
        theirs = version.rows(folder / DATABASE, "accounts_teacher", "date_joined")
    except sqlite3.DatabaseError:
        return False
    ours = set(map(keys.of_teacher, Teacher.objects.all()))
    return any(keys.of_moment(joined) in ours for (joined,) in theirs)


def _has_later_play(folder: Path) -> bool:
    """As when an older backup is only being tried on PostgreSQL. Then the folder is the school."""
    from django.db import connection

    from classroom.play.models import Move

    try:
        [(last, stored)] = version.rows(folder / DATABASE, "play_move", "MAX(id), stored")
    except (sqlite3.DatabaseError, ValueError):
        return False
    if last is None:
        return False
    is_another = Move.objects.filter(pk=last).exclude(stored=keys.in_utc(stored)).exists()
    return is_another or last > highest_id(connection, "play_move")
