"""Data from earlier and later versions."""

import shutil

import pytest

from classroom.storage import backup_file, version
from tests.live.test_serve import refusal_from
from tests.released.comparing import check_figures
from tests.released.folders import RELEASES, contents_of, copy_of_first, copy_of_latest, run_sql
from tests.serving import Server

pytestmark = pytest.mark.sqlite


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_released_folder_opens_with_its_figures(release, tmp_path):
    with Server(shutil.copytree(release / "data", tmp_path / "data")) as server:
        check_figures(server, release)
    assert len(list(tmp_path.glob("data/backups/*-daily.kortlek"))) == 1


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_released_backup_opens_with_its_figures(release, tmp_path, kortlek):
    old, backup = shutil.copytree(release / "data", tmp_path / "old"), tmp_path / "backup"
    backup_file.pack(old / "kortlek.sqlite3", old / "secret-key", backup)
    assert kortlek("restore", backup, "--data", tmp_path / "data")[0] == 0
    with Server(tmp_path / "data") as server:
        check_figures(server, release)


def test_older_data_is_backed_up_before_it_is_migrated(tmp_path):
    data = copy_of_first(tmp_path / "data")
    with Server(data) as server:
        (backup,) = data.glob("backups/*-before-upgrade.kortlek")
        assert str(backup) in server.printed
    backup_file.unpack(backup, tmp_path)
    assert version.is_older(tmp_path / "kortlek.sqlite3")
    assert not version.is_older(data / "kortlek.sqlite3")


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
