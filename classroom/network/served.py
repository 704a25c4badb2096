"""Where a data folder was last served. It is about this machine, so no backup holds it."""

import threading
from pathlib import Path
from typing import Any

import msgspec

FILE = "served.json"

_lock = threading.RLock()


class OwnAddress(msgspec.Struct, frozen=True):
    host: str
    adapter: str


class Served(msgspec.Struct, frozen=True):
    host: str = "0.0.0.0"  # noqa: S104 - the pupils' devices have to reach it
    port: int = 8000
    url: str = ""
    trusts_network: bool = False
    chosen: OwnAddress | None = None
    """By a teacher."""
    reached: OwnAddress | None = None
    """By the last pupil who logged in from another machine."""


def read(folder: Path) -> Served:
    """The defaults, where the file is missing or damaged. Each start writes it again."""
    return read_if_whole(folder) or Served()


def read_if_whole(folder: Path) -> Served | None:
    try:
        with _lock:
            return msgspec.json.decode((folder / FILE).read_bytes(), type=Served)
    except (OSError, ValueError, msgspec.DecodeError):
        return None


def update(folder: Path, **changes: Any) -> None:
    with _lock:
        changed = msgspec.structs.replace(read(folder), **changes)
        (folder / FILE).touch(mode=0o600)
        (folder / FILE).write_bytes(msgspec.json.encode(changed))
