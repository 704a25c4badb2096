"""The backups that Kortlek makes by itself, in the data folder. Their names say why and when."""

import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from classroom.privacy.periods import BACKUP_DAYS, CORRECTION, LONGEST_BREAK
from classroom.storage import data_folder
from classroom.storage.backing_up import back_up

Reason: TypeAlias = Literal["daily", "before-upgrade", "before-restore", "before-move"]

FOLDER = data_folder.BACKUPS
EVERY_DAY_FOR = 7
# One that was nearly due when the server stopped for the summer.
LONGEST_STAY = timedelta(days=BACKUP_DAYS + 1) + LONGEST_BREAK
NAME = re.compile(r"(\d{4}-\d\d-\d\d)-(daily|before-(?:upgrade|restore|move))(-\d+)?(\.kortlek)?")


class Kept(NamedTuple):
    day: date
    reason: str
    path: Path


def today() -> date:
    return day_of(datetime.now(UTC))


def day_of(moment: datetime) -> date:
    return moment.astimezone().date()


def make(folder: Path, reason: Reason, day: date) -> Path:
    file = unused_path(folder, reason, day, ".kortlek")
    back_up(folder, file)
    return file


def unused_path(folder: Path, reason: Reason, day: date, suffix: str = "") -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    (folder / FOLDER).mkdir(mode=0o700, exist_ok=True)
    names = (f"{day}-{reason}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for name in names if not (path := folder / FOLDER / name).exists())


def made_on(folder: Path, day: date) -> int:
    """The number of daily backups that are named for the day."""
    return sum((one.day, one.reason) == (day, "daily") for one in _kept(folder))


def dated_after(folder: Path, day: date) -> list[Kept]:
    return [one for one in _kept(folder) if one.day > day]


def odd_date(folder: Path, now: datetime) -> datetime | None:
    """The date of a backup that cannot be there if the clock has been steady."""
    earliest, latest = day_of(now - LONGEST_STAY), day_of(now + CORRECTION)
    odd = [one.day for one in _kept(folder) if not earliest <= one.day <= latest]
    return datetime.combine(odd[-1], time(12), UTC) if odd else None


def outdated(folder: Path, day: date, agreed: datetime | None = None) -> list[Kept]:
    """All but the last seven days' daily backups and each week's first, and all that are too old.

    One that is dated after today takes no other's place, and its age counts from `agreed`.
    """
    kept = list(_kept(folder))
    days = sorted({one.day for one in kept if one.reason == "daily" and one.day <= day})
    first_of_week = {one.isocalendar()[:2]: one for one in reversed(days)}.values()
    thinned = set(days[:-EVERY_DAY_FOR]) - set(first_of_week)

    def is_outdated(one: Kept) -> bool:
        is_misdated = one.day > day + timedelta(days=1)
        made = day_of(agreed) if agreed and is_misdated else one.day
        return (day - made).days >= BACKUP_DAYS or (one.reason == "daily" and one.day in thinned)

    return list(filter(is_outdated, kept))


def prune(folder: Path, day: date, agreed: datetime | None = None) -> None:
    for one in outdated(folder, day, agreed):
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
