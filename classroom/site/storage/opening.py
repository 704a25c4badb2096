"""Getting a data folder ready to be served."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import django
from django.core.management import call_command

from classroom.site import data_folder
from classroom.site.storage import automatic, choice, disk, lock, restoring, version


@contextmanager
def opened(folder: Path) -> Iterator[None]:
    """Lock the folder, and set it up or upgrade it."""
    if choice.is_postgresql():
        from classroom.site.storage.postgresql import locks

        django.setup()
        with locks.waited_for(locks.UPGRADING):
            call_command("migrate", verbosity=0)
        yield
        return
    with ExitStack() as stack:
        with disk.refusing(f"cannot use the data folder {folder}"):
            stack.enter_context(lock.held(folder))
            restoring.finish(folder)
            if not data_folder.secret_key_in(folder):
                raise OSError("its secret-key file is empty")
            django.setup()
            upgrade(folder)
        yield


def upgrade(folder: Path) -> None:
    database = data_folder.database_in(folder)
    version.refuse_newer(database, called=folder)
    if version.is_older(database):
        backup = automatic.make(folder, "before-upgrade", automatic.today())
        print(f"Upgrading the data. A backup of it as it was is in {backup}", flush=True)
    call_command("migrate", verbosity=0)
