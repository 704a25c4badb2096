"""The backups that Kortlek makes by itself, in the data folder. Their names say why and when."""

import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from classroom.privacy.periods import BACKUP_DAYS
from classroom.site.storage.backing_up import back_up

Reason: TypeAlias = Literal["daily", "before-upgrade", "before-restore"]

FOLDER = "backups"
EVERY_DAY_FOR = 7
NAME = re.compile(r"(\d{4}-\d\d-\d\d)-(daily|before-upgrade|before-restore)(-\d+)?(\.kortlek)?")


class Kept(NamedTuple):
    day: date
    reason: str
    path: Path


def today() -> date:
    return datetime.now(UTC).astimezone().date()


def make(folder: Path, reason: Reason, day: date) -> Path:
    file = unused_path(folder, reason, day, ".kortlek")
    back_up(folder, file)
    return file


def unused_path(folder: Path, reason: Reason, day: date, suffix: str = "") -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    (folder / FOLDER).mkdir(mode=0o700, exist_ok=True)
    names = (f"{day}-{reason}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for name in names if not (path := folder / FOLDER / name).exists())


def has_daily(folder: Path, day: date) -> bool:
    return any((one.day, one.reason) == (day, "daily") for one in _kept(folder))


def prune(folder: Path, day: date) -> None:
    """Keep the last seven daily backups and each week's first, and nothing that is too old."""
    kept = list(_kept(folder))
    daily = [one for one in kept if one.reason == "daily"]
    first_of_week = {one.day.isocalendar()[:2]: one for one in reversed(daily)}.values()
    thinned = [one for one in daily[:-EVERY_DAY_FOR] if one not in first_of_week]
    for one in kept:
        if one in thinned or day - one.day >= timedelta(days=BACKUP_DAYS):
            if one.path.is_dir():
                shutil.rmtree(one.path)
            else:
                one.path.unlink(missing_ok=True)


def _kept(folder: Path) -> Iterator[Kept]:
    """The oldest first. A file with another name is the teacher's own."""
    for path in sorted((folder / FOLDER).glob("*")):
        if found := NAME.fullmatch(path.name):
            with suppress(ValueError):
                yield Kept(date.fromisoformat(found[1]), found[2], path)
