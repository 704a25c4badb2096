"""Which database the environment asks for. Django need not be set up."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from classroom.db.durable import FULL_SYNC, LONGEST_LOG
from classroom.storage import data_folder
from games.messages import Message, Refusal

EXTRA = ("psycopg", "psycopg_pool")


def is_postgresql() -> bool:
    if not os.environ.get("DATABASE_URL"):
        return False
    if not all(map(find_spec, EXTRA)):
        advice = "Run `scripts/install postgres`, or install its folder as `./kortlek[postgres]`."
        raise Refusal("environment", Message(f"DATABASE_URL needs the postgres extra. {advice}"))
    return True


def database(folder: Path) -> dict[str, Any]:
    if not is_postgresql():
        return _sqlite(data_folder.database_in(folder))
    from classroom.storage.postgresql import address

    return address.for_django()


def _sqlite(file: Path) -> dict[str, Any]:
    pragmas = f"{FULL_SYNC}; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL"
    pragmas += "; PRAGMA secure_delete=ON"
    # See `db/write_ahead_log.py`.
    pragmas += f"; PRAGMA wal_autocheckpoint=0; PRAGMA journal_size_limit={LONGEST_LOG}"
    # In KiB. Each thread has a cache of its own, and the system's is behind them all.
    pragmas += "; PRAGMA cache_size=-512"
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        # Opening one costs more than most pages' queries.
        "CONN_MAX_AGE": None,
        "OPTIONS": {"init_command": pragmas, "transaction_mode": "IMMEDIATE", "timeout": 10},
    }


def shown(folder: Path) -> str:
    """Where the data is, for the terminal."""
    if not is_postgresql():
        return str(folder)
    from classroom.storage.postgresql import address

    return address.shown()
