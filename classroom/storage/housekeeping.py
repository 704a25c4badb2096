"""Daily backups and the deletion of old data, for as long as the server runs."""

import errno
import logging
import sqlite3
from collections.abc import Callable
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path

from django.conf import settings
from django.db import OperationalError, connection
from django.db.models import F
from django.utils import timezone

from classroom import jobs
from classroom.accounts import first_account
from classroom.privacy import clock, remains, retention
from classroom.privacy.models import Clock
from classroom.privacy.periods import BACKUP_DAYS
from classroom.revocations import mirror
from classroom.revocations.models import Revocation
from classroom.storage import automatic, choice, disk, moved_folder
from classroom.storage.backing_up import clear_abandoned_drafts

logger = logging.getLogger(__name__)

# Short beside a lesson, since a laptop may be awake for no longer than that.
INTERVAL = timedelta(minutes=10)
# Processes whose clocks disagree would each take the other's backup for another day's.
MOST_BACKUPS_A_DAY = 3
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
FAILED = "The daily backup or clean-up failed. Is the disk full?"

_last_run: datetime | None = None


def start(folder: Path) -> None:
    """The first run is over before any pupil is let in. A full disk is refused."""
    global _last_run
    now = _last_run = timezone.now()
    with disk.refusing(f"cannot back up and tidy the data in {folder}"):
        try:
            run(folder, now, is_serving=False)
        except (sqlite3.OperationalError, OperationalError):
            raise
        except OSError as error:
            if error.errno in NO_ROOM:
                raise
            # Such as backups on a disk that is unplugged. Moves can be stored all the same.
            logger.error("The daily backup or clean-up failed: %s", error)
        except Exception:
            logger.exception(FAILED)
        finally:
            connection.close()


def run_if_due() -> None:
    """Called often, so that a date that is changed is noticed before anything is played."""
    global _last_run
    now = timezone.now()
    if _last_run and abs(now - _last_run) >= INTERVAL:
        _last_run = now
        try:
            run(settings.DATA, now)
        except Exception:
            logger.exception(FAILED)


def run(folder: Path, now: datetime, *, is_serving: bool = True) -> None:
    """All of it goes by `now`, which is checked first, so a jump meanwhile deletes nothing."""
    if first_account.is_awaited():
        return
    seen = _observe(folder, now)
    if choice.is_postgresql():
        moved_folder.retire_if_left(folder)
        _run_on_postgresql(folder, seen, is_serving)
        return
    day = automatic.day_of(now)
    is_new_day = _is_new_day(folder, day) or not automatic.made_on(folder, day)
    if is_new_day:
        _back_up(partial(automatic.make, folder, "daily", day), day, is_serving)
    _tidy_folder(folder, seen)
    _tidy_database(seen, is_new_day)


def _observe(folder: Path, now: datetime) -> Clock:
    """The backups' dates count too, since a restore replaces what the database has seen."""
    # Those that a teacher has been shown stay for a while.
    were_shown = Clock.objects.filter(seen__lte=F("agreed") + timedelta(days=BACKUP_DAYS)).exists()
    return clock.observe(now, None if were_shown else automatic.odd_date(folder, now))


def _is_new_day(folder: Path, day: date) -> bool:
    has_backup = Clock.objects.filter(backed_up=day).exists()
    return not has_backup and automatic.made_on(folder, day) < MOST_BACKUPS_A_DAY


def _run_on_postgresql(folder: Path, seen: Clock, is_serving: bool) -> None:
    """One process at a time sees to the database, and each to its own folder."""
    from classroom.storage.postgresql import daily

    day = automatic.day_of(seen.seen)
    with daily.turn() as is_mine:
        is_new_day = _is_new_day(folder, day)
        if is_new_day and not is_mine:
            return
        if is_new_day:
            _back_up(partial(daily.back_up, folder, day), day, is_serving)
        _tidy_folder(folder, seen)
        if is_mine:
            _tidy_database(seen, is_new_day)


def _back_up(make: Callable[[], object], day: date, is_serving: bool) -> None:
    """At the start there is no table to delay, and a worker would only make it slower."""
    if is_serving:
        jobs.run_without_limits(make)
    else:
        make()
    Clock.objects.update(backed_up=day)


def _tidy_folder(folder: Path, seen: Clock) -> None:
    # Another process may have recorded some, with another folder.
    mirror.add(folder, Revocation.objects.all())
    if not seen.jumped_from:
        automatic.prune(folder, automatic.day_of(seen.seen), seen.agreed)
        clear_abandoned_drafts(folder)
        clear_abandoned_drafts(folder / automatic.FOLDER)


def _tidy_database(seen: Clock, is_new_day: bool) -> None:
    if seen.jumped_from:
        retention.finish_erasures()
    else:
        retention.apply(seen.seen)
    if is_new_day:
        remains.rebuild_unless_busy()
