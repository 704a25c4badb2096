"""Bringing an unpacked backup in line with what the data folder knows was revoked since."""

import shutil
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from django.core.management import call_command

from classroom.privacy import reapplying
from classroom.revocations import MIRROR, baseline, inferring, keys, mirror
from classroom.revocations.models import Kind, Revocation
from classroom.sso.models import Link
from classroom.storage import automatic, backing_up, backup_file, copying, secret_key, version
from classroom.storage.data_folder import DATABASE, DATABASE_FILES, SECRET_KEY
from games.messages import Refusal


class Known(NamedTuple):
    revocations: list[Revocation]
    secret_keys: list[str]


def apply_to(unpacked: Path, made: datetime, folder: Path, replaced: Path | None) -> Counter[str]:
    """`replaced` is the copy of what was there. Returns how many of each kind were applied."""
    known = _known_in(folder, replaced)
    own = _revocations_in(unpacked / DATABASE, made)
    oldest_first = sorted([*own, *known.revocations], key=lambda one: one.version)
    baseline.drop_recorded_accounts(oldest_first)
    merged = {(one.kind, one.subject): one for one in oldest_first}
    # Before the data is replaced, since it may be all that knows of them.
    mirror.add(folder, merged.values())
    schools = _schools_in(unpacked / DATABASE, own)
    ours = [one for one in merged.values() if one.school in schools]
    if _contents(ours) <= _contents(own):
        return Counter()
    baselines = [] if _records(unpacked / DATABASE) else own
    was_ahead = bool(automatic.dated_after(folder, automatic.today() + timedelta(days=1)))
    inferred = [found for one in baselines for found in inferring.since(one, ours, was_ahead)]
    upgrade(unpacked / DATABASE)
    with copying.connected(copying.scratch_sqlite(unpacked / DATABASE)):
        applied = _reapply([*inferred, *ours], unpacked / SECRET_KEY, known.secret_keys)
        # Also those that migrating and applying have just made.
        Revocation.objects.all().delete()
        Revocation.objects.bulk_create(ours)
    return applied


def upgrade(file: Path) -> None:
    if not version.is_current(file):
        with copying.connected(copying.scratch_sqlite(file)):
            call_command("migrate", verbosity=0)


def _reapply(revocations: list[Revocation], key_file: Path, others: list[str]) -> Counter[str]:
    old_key = secret_key.read(key_file)
    revoked = reapplying.Revoked(revocations)
    key = revoked.newest_key([old_key, *others]) or old_key
    if key != old_key:
        key_file.write_text(key)
        # Their digests were made with the old key.
        Link.objects.all().delete()
    return reapplying.apply(revoked, key)


def _contents(revocations: list[Revocation]) -> set[tuple[str, str, str]]:
    """A baseline that is seen again says nothing new."""
    return {
        (one.kind, "" if one.kind == Kind.BASELINE else one.subject, one.value_json)
        for one in revocations
    }


def _known_in(folder: Path, replaced: Path | None) -> Known:
    """The mirror, and the latest copy of the data that is whole and holds a school."""
    known = Known(mirror.read(folder / MIRROR), [secret_key.in_folder(folder)])
    backups = folder.glob(f"{automatic.FOLDER}/*.kortlek")
    newest_first = sorted(backups, key=lambda file: file.stat().st_mtime, reverse=True)
    # On PostgreSQL, the folder may still have the SQLite data that it is to take over from.
    for copy in filter(None, [replaced or folder, *newest_first]):
        with backing_up.scratch_folder() as scratch, suppress(Refusal, sqlite3.DatabaseError):
            seen = _unpack(copy, scratch)
            if _is_whole_school(scratch / DATABASE):
                known.revocations.extend(_revocations_in(scratch / DATABASE, seen))
                known.secret_keys.append(secret_key.in_folder(scratch))
                break
    return known


def _unpack(copy: Path, scratch: Path) -> datetime:
    if copy.is_file():
        return backup_file.unpack(copy, scratch).made
    # A copy is kept as it was found also when only its key is missing.
    for name in DATABASE_FILES:
        if (copy / name).exists():
            shutil.copyfile(copy / name, scratch / name)
    with closing(sqlite3.connect(scratch / DATABASE)) as database:
        database.execute("PRAGMA journal_mode=DELETE")
    backup_file.check_database(scratch / DATABASE)
    return datetime.now(UTC)


def _revocations_in(file: Path, seen: datetime) -> list[Revocation]:
    if _records(file):
        return mirror.read(file)
    if not _is_whole_school(file):
        return []
    highest = dict(version.rows(file, "sqlite_sequence", "name, seq"))
    with closing(sqlite3.connect(file)) as database:
        tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
        found = baseline.read(database.cursor(), tables, lambda table: highest.get(table, 0))
    return [Revocation(**found.as_row(seen))]


def _schools_in(file: Path, own: list[Revocation]) -> set[str]:
    """A school's key is its oldest account's, so it changes if that one is deleted."""
    joined = version.rows(file, "accounts_teacher", "date_joined")
    return {one.school for one in own} | {keys.of_moment(at) for (at,) in joined}


def _records(file: Path) -> bool:
    return ("revocations", "0001_initial") in version.applied(file)


def _is_whole_school(file: Path) -> bool:
    """Erasing leaves no row that points at a deleted one. Rows that are lost by accident do."""
    if not version.rows(file, "accounts_teacher", "id"):
        return False
    with closing(sqlite3.connect(file)) as database:
        return _records(file) or not database.execute("PRAGMA foreign_key_check").fetchone()
