"""Getting the data ready to be served."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import django
from django.core.management import call_command
from django.db import connection, transaction

from classroom.storage import (
    automatic,
    choice,
    data_folder,
    disk,
    lock,
    moved_folder,
    places,
    restoring,
    secret_key,
    version,
)


@contextmanager
def opened(folder: Path) -> Iterator[None]:
    """Lock the data, and set it up or upgrade it."""
    with ExitStack() as stack:
        if choice.is_postgresql():
            _open_postgresql(folder)
        else:
            with disk.refusing(f"cannot use the data folder {folder}"):
                places.refuse_unsafe(folder)
                stack.enter_context(lock.locked(folder))
                _open_sqlite(folder)
        yield


def remarks(folder: Path) -> Iterator[str]:
    """What whoever starts the server may not have meant."""
    from classroom.accounts import first_account
    from classroom.privacy import clock

    if clock.in_doubt():
        yield f"The date has jumped, and is {automatic.today()} here. If that is wrong, change it."
        yield "Nothing old is deleted until a teacher has signed in and checked it."
    backups = folder / data_folder.BACKUPS
    if not choice.is_postgresql():
        if first_account.is_awaited() and any(backups.glob("*.kortlek")):
            yield f"This school is empty. It has backups in {backups}: see `kortlek restore`."
        return
    if data_folder.database_in(folder).exists() and first_account.is_awaited():
        yield f"The data in {folder} is not used. To keep it, see `kortlek move-to-postgresql`."


def _upgrade(folder: Path) -> None:
    database = data_folder.database_in(folder)
    version.refuse_newer(database, called=folder)
    if version.is_older(database):
        _back_up_before_upgrade(folder)
    if not version.is_current(database):
        # Django records a migration after its commit, and a disk can fill up between the two.
        with connection.constraint_checks_disabled(), transaction.atomic():
            call_command("migrate", verbosity=0)


def _open_sqlite(folder: Path) -> None:
    restoring.finish(folder)
    moved_folder.refuse_moved(folder)
    secret_key.check(folder)
    django.setup()
    _upgrade(folder)


def _open_postgresql(folder: Path) -> None:
    from classroom.storage.postgresql import serving

    with disk.refusing(f"cannot use the data folder {folder}"):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with disk.refusing(f"cannot use {choice.shown(folder)}"):
        serving.open_database(folder, lambda: _back_up_before_upgrade(folder))


def _back_up_before_upgrade(folder: Path) -> None:
    with disk.refusing(f"cannot back up to {folder} before the upgrade"):
        backup = automatic.make(folder, "before-upgrade", automatic.today())
    print(f"Upgrading the data. A backup of it as it was is in {backup}", flush=True)
