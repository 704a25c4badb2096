"""The folder that holds all that a school stores: the database, the secret key and the backups."""

import os
import shlex
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from games.messages import Message, Refusal

NAME = "kortlek-data"
HELP = f"the data folder (default: KORTLEK_DATA, or {NAME} in the home folder)"
DATABASE = "kortlek.sqlite3"
DATABASE_FILES = tuple(DATABASE + ending for ending in ("", "-wal", "-shm", "-journal"))
SECRET_KEY = "secret-key"  # noqa: S105 - the file's name
BACKUPS = "backups"
# Begins the name of a temporary folder. Housekeeping deletes those that a crash has left.
DRAFT = ".kortlek-draft-"
# A restored key and database wait here until both are in place.
INCOMING = "being-restored"
# In an installed Kortlek this is site-packages, which has no data folder.
CHECKOUT = Path(__file__).resolve().parents[2]


def chosen(named: str | None = None) -> Path:
    """The default is refused while a school's data lies nearby, since that may be the one meant."""
    folder = named_or_default(named)
    if not (named or os.environ.get("KORTLEK_DATA")):
        for nearby in (Path(NAME), CHECKOUT / NAME):
            if _is_used(nearby) and not (folder.exists() and nearby.samefile(folder)):
                raise Refusal("data", Message(_advice_on(nearby.absolute(), folder)))
    return folder


def named_or_default(named: str | None = None) -> Path:
    written = named or os.environ.get("KORTLEK_DATA") or f"~/{NAME}"
    try:
        return Path(written).expanduser().resolve()
    except RuntimeError:
        problem = f"cannot find {written}. Name the data folder with --data."
        raise Refusal("data", Message(problem)) from None


def database_in(folder: Path) -> Path:
    return folder / DATABASE


def holds_a_school(folder: Path) -> bool:
    """Nothing is stored before the first teacher."""
    return bool(rows_in(database_in(folder), "accounts_teacher", "id"))


def rows_in(database: Path, table: str, columns: str) -> list[Any]:
    """Read without Django, which would write. Empty where there is no such file or table."""
    if not database.exists():
        return []
    # Even a reader makes files beside the database, unless it is told that nobody writes.
    has_log = Path(f"{database}-wal").exists()
    address = sqlite_uri(database.absolute(), "mode=ro" if has_log else "immutable=1")
    with closing(sqlite3.connect(address, uri=True)) as connection:
        if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchone():
            return []
        return connection.execute(f"SELECT {columns} FROM {table}").fetchall()  # noqa: S608


def sqlite_uri(file: PurePath, query: str) -> str:
    """`as_uri` would make a share's server the URI's host, which SQLite refuses."""
    path = quote(os.fsencode(file.as_posix()), safe="/:")
    return f"file:///{path.removeprefix('/')}?{query}"


def _is_used(folder: Path) -> bool:
    """With PostgreSQL it holds only backups. One that cannot be read may hold anything."""
    try:
        has_copies = any(folder.glob(f"{BACKUPS}/*")) or (folder / INCOMING).exists()
        return has_copies or holds_a_school(folder)
    except (OSError, sqlite3.Error):
        return os.path.isdir(folder)  # noqa: PTH112 - `is_dir` raises where it is not permitted


def _advice_on(nearby: Path, default: Path) -> str:
    there, home = shlex.quote(str(nearby)), shlex.quote(str(default))
    if _is_used(default):
        return (
            f"both {default} and {nearby} hold a school's data. Choose one with --data."
            f" To do without it, rename the other folder and keep yours as {default}."
        )
    move = f"mv {there} {home}"
    if default.exists():
        # Or `mv` would put the school inside it.
        move = f"mv {home} {shlex.quote(f'{default}-unused')} && {move}"
    return (
        f"your data is in {nearby}, but Kortlek looks in the home folder. Stop Kortlek and move"
        f" it there with `{move}`, or use it where it is with `--data {there}`."
    )
