"""Data from earlier and later versions."""

import re
import shutil

import pytest

from classroom.storage import backup_file, copying, version
from tests.live.test_serve import refusal_from
from tests.released.comparing import check_figures
from tests.released.folders import RELEASES, contents_of, copy_of_latest, run_sql
from tests.serving import ForkedServer

pytestmark = pytest.mark.sqlite


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_released_folder_is_backed_up_if_older_and_opens_with_its_figures(release, tmp_path):
    data = shutil.copytree(release / "data", tmp_path / "data")
    was_older = version.is_older(data / "kortlek.sqlite3")
    assert was_older or release != RELEASES[0]
    with ForkedServer(data) as server:
        check_figures(server, release)
    assert len(list(data.glob("backups/*-daily.kortlek"))) == 1
    assert not version.is_older(data / "kortlek.sqlite3")
    backups = list(data.glob("backups/*-before-upgrade.kortlek"))
    assert len(backups) == was_older
    for backup in backups:
        assert str(backup) in server.printed
        backup_file.unpack(backup, tmp_path)
        assert version.is_older(tmp_path / "kortlek.sqlite3")


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_released_backup_opens_with_its_figures(release, tmp_path, kortlek):
    old, backup = shutil.copytree(release / "data", tmp_path / "old"), tmp_path / "backup"
    backup_file.pack(old / "kortlek.sqlite3", old / "secret-key", backup)
    assert kortlek("restore", backup, "--data", tmp_path / "data")[0] == 0
    with ForkedServer(tmp_path / "data") as server:
        check_figures(server, release)


def shape_of(database):
    """Each table's columns, constraints and indexes. Those that SQLite numbers have no names."""
    look = database.introspection
    with database.cursor() as cursor:
        return {
            table: (
                sorted(look.get_table_description(cursor, table)),
                sorted(
                    ("" if re.search(r"(^fk|_constraint)_\d", name) else name, repr(constraint))
                    for name, constraint in look.get_constraints(cursor, table).items()
                ),
            )
            for table in look.table_names(cursor)
        }


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_copy_has_the_tables_that_the_migrations_made(release, tmp_path, django_db_blocker):
    old = shutil.copy(release / "data/kortlek.sqlite3", tmp_path)
    with (
        django_db_blocker.unblock(),
        copying.connected(copying.scratch_sqlite(old), copying.SOURCE) as source,
        copying.connected(copying.scratch_sqlite(tmp_path / "copy")) as target,
    ):
        copying.copy(source, target)
        assert shape_of(target) == shape_of(source)
        assert version.applied(target) == version.applied(source)


@pytest.mark.parametrize(
    "change",
    [
        "INSERT INTO django_migrations VALUES (NULL, 'play', '9999_later', '2099-01-01')",
        "UPDATE play_match SET log_format = 999 WHERE id = 1",
    ],
)
def test_newer_data_is_refused_untouched(change, tmp_path):
    data = copy_of_latest(tmp_path / "data")
    run_sql(data, f"PRAGMA journal_mode=WAL; {change}")
    (data / "server.lock").touch()
    before = contents_of(data)
    assert "newer version" in refusal_from("--port", 0, "--data", data)
    assert contents_of(data) == before
