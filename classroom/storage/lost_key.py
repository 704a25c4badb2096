"""The two ways on for a school that has lost its secret key."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from zipfile import ZipFile, is_zipfile

import django
from django.db import connection, transaction

from classroom.roster import codes
from classroom.storage import backup_file, choice, data_folder, lock, restoring, secret_key
from classroom.storage.data_folder import BACKUPS, SECRET_KEY
from games.messages import Message, Refusal


def restore(folder: Path, file: Path | None) -> Path:
    """Take only the key, from the file or else from an automatic backup. Returns which it was."""
    with _replacing(folder) as store:
        pupils = secret_key.pupils_of(folder)
        backups = folder / BACKUPS
        automatic = [*backups.glob("*.kortlek"), *backups.glob(f"*/{SECRET_KEY}")]
        for source in [file] if file else sorted(automatic, reverse=True):
            if secret_key.fits(key := _key_in(source), pupils):
                store(key)
                return source
    problem = (
        f"{file} does not hold this school's key. Name another backup"
        if file
        else f"no backup in {backups} holds this school's key. Name a backup file"
    )
    raise Refusal("key", Message(f"{problem}, or make new codes with `kortlek new-codes`."))


def make_new_codes(folder: Path) -> int:
    """Returns the number of pupils. If it is cut off the key fits nobody, and it can run again."""
    with _replacing(folder) as store:
        store(secret_key.new())
        os.environ.update(
            DJANGO_SETTINGS_MODULE="classroom.site.settings", KORTLEK_DATA=str(folder)
        )
        django.setup()
        return _fit_to_the_key()


def _fit_to_the_key() -> int:
    """It names its columns, since the data may not have been upgraded yet."""
    from django.contrib.sessions.models import Session

    from classroom.revocations.recording import record_new_key
    from classroom.roster.models import Student
    from classroom.sso.models import Link

    with transaction.atomic():
        seeds = list(Student.objects.values_list("pk", "code_seed"))
        for pk, seed in seeds:
            Student.objects.filter(pk=pk).update(code_digest=codes.digest(codes.from_seed(seed)))
        # These were made with the lost key too.
        Session.objects.all().delete()
        if Link._meta.db_table in connection.introspection.table_names():
            # Past the signals, which write to a table that may not be there yet.
            with connection.cursor() as cursor:
                cursor.execute("DELETE FROM sso_link")
        record_new_key()
    return len(seeds)


@contextmanager
def _replacing(folder: Path) -> Iterator[Callable[[str], None]]:
    """Lock the data, and give the function that stores a key."""
    if choice.is_postgresql():
        from classroom.storage.postgresql import address, facts, locks

        with address.session() as session:
            locks.wait_for(session, locks.OPENING)
            locks.have_the_database_alone(session, "the key is replaced")
            _refuse_unless_lost(folder, facts.holds_a_school(session))
            yield partial(facts.write, session, facts.SECRET_KEY)
        return
    if not folder.is_dir():
        raise _no_school(folder)
    with lock.locked(folder):
        restoring.finish(folder)
        _refuse_unless_lost(folder, data_folder.holds_a_school(folder))
        yield partial(secret_key.write, folder)


def _refuse_unless_lost(folder: Path, holds_a_school: bool) -> None:
    if not holds_a_school:
        raise _no_school(folder)
    try:
        secret_key.check(folder)
    except Refusal as refusal:
        if refusal.code == "key":
            return
        raise
    problem = f"{choice.shown(folder)} has its secret key, so nothing was changed."
    raise Refusal("key", Message(problem))


def _no_school(folder: Path) -> Refusal:
    return Refusal("data", Message(f"there is no Kortlek data in {choice.shown(folder)}."))


def _key_in(file: Path) -> str:
    """A backup, or a copy of the key's own file."""
    if not is_zipfile(file):
        return secret_key.read(file)
    try:
        with ZipFile(file) as archive, archive.open(SECRET_KEY) as stored:
            return secret_key.from_bytes(stored.read(secret_key.LONGEST))
    except backup_file.NOT_WHOLE:
        return ""
