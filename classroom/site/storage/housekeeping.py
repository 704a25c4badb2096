"""Daily backups and the deletion of old data, for as long as the server runs."""

import logging
import threading
import time
from datetime import date
from functools import partial
from pathlib import Path

from django.core.management import call_command
from django.db import connection

from classroom import errands
from classroom.accounts import first_account
from classroom.privacy import remains, retention
from classroom.site.storage import automatic, choice
from classroom.site.storage.backing_up import clear_abandoned_drafts

logger = logging.getLogger(__name__)

# Short beside a lesson, since a laptop may be awake for no longer than that.
SECONDS_BETWEEN_ROUNDS = 600


def start(folder: Path) -> None:
    """The first round is over before any pupil is let in."""
    _try_round(folder, is_serving=False)
    threading.Thread(target=_go_round, args=[folder], name="housekeeping", daemon=True).start()


def do_round(folder: Path, day: date, *, is_serving: bool = True) -> None:
    """Nothing is deleted until the day has its backup, so a wrong clock cannot lose everything."""
    if first_account.is_awaited():
        return
    if choice.is_postgresql():
        _share_round(folder, day, is_serving)
        return
    is_new_day = not automatic.has_daily(folder, day)
    if is_new_day:
        automatic.make(folder, "daily", day)
    _tidy_folder(folder, day)
    _tidy_database(is_new_day)


def _share_round(folder: Path, day: date, is_serving: bool) -> None:
    """One process at a time sees to the database, and each to its own folder."""
    from classroom.site.storage.postgresql import daily

    with daily.turn() as is_mine:
        is_new_day = not daily.has_backup(day)
        if is_new_day and not is_mine:
            return
        # Every row passes through Python. But a start must not wait for a CPU to fall idle.
        if is_new_day and is_serving:
            errands.run_unhurried(partial(daily.back_up, folder, day))
        elif is_new_day:
            daily.back_up(folder, day)
        _tidy_folder(folder, day)
        if is_mine:
            _tidy_database(is_new_day)


def _tidy_folder(folder: Path, day: date) -> None:
    automatic.prune(folder, day)
    clear_abandoned_drafts(folder)


def _tidy_database(is_new_day: bool) -> None:
    call_command("clearsessions")
    retention.apply()
    if is_new_day:
        remains.rebuild_unless_busy()


def _go_round(folder: Path) -> None:
    while True:
        time.sleep(SECONDS_BETWEEN_ROUNDS)
        _try_round(folder, is_serving=True)


def _try_round(folder: Path, *, is_serving: bool) -> None:
    try:
        do_round(folder, automatic.today(), is_serving=is_serving)
    except Exception:
        logger.exception("The daily backup or clean-up failed. Is the disk full?")
    finally:
        connection.close()
