"""The folder that holds all that a school stores: the database and the secret key."""

import os
import secrets
import tempfile
from pathlib import Path

DATABASE = "kortlek.sqlite3"
DATABASE_FILES = tuple(DATABASE + ending for ending in ("", "-wal", "-shm", "-journal"))
SECRET_KEY = "secret-key"  # noqa: S105 - the file's name
# A restored key and database wait here until both are in place.
INCOMING = "being-restored"


def chosen(named: str | None = None) -> Path:
    return Path(named or os.environ.get("KORTLEK_DATA") or "kortlek-data").expanduser().resolve()


def database_in(folder: Path) -> Path:
    return folder / DATABASE


def secret_key_in(folder: Path) -> str:
    """Read the key, first making the folder and the key, for their owner alone, if need be."""
    path = folder / SECRET_KEY
    if not path.exists():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Written aside and moved in, so that a crash cannot leave half a key.
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(path)
        database_in(folder).touch(mode=0o600)
    return path.read_text().strip()
