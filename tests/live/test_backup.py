"""Backup and restore, on copies of a released data folder."""

import json
import sqlite3
import stat
from contextlib import closing
from datetime import date, timedelta
from zipfile import ZipFile

import pytest

from classroom.storage import automatic, backup_file, disk, restoring
from tests.released.folders import contents_of, copy_of_latest, run_sql

pytestmark = pytest.mark.sqlite


@pytest.fixture
def data(tmp_path):
    return copy_of_latest(tmp_path / "data")


@pytest.fixture
def backup(data, tmp_path, kortlek):
    assert kortlek("backup", tmp_path / "backup", "--data", data)[0] == 0
    return tmp_path / "backup"


def everything_in(folder):
    with closing(sqlite3.connect(folder / "kortlek.sqlite3")) as database:
        return (folder / "secret-key").read_text(), sorted(database.iterdump())


def repack(backup, change):
    with ZipFile(backup) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with ZipFile(backup, "w") as archive:
        for name, content in (parts | change).items():
            if content is not None:
                archive.writestr(name, content)


def test_a_backup_has_everything_and_is_for_its_owner_alone(data, backup, kortlek, tmp_path):
    new = tmp_path / "new laptop" / "data?"
    assert kortlek("restore", backup, "--data", new)[0] == 0
    assert everything_in(new) == everything_in(data)
    for private in (backup, new, *new.iterdir()):
        assert stat.S_IMODE(private.stat().st_mode) & 0o077 == 0


def test_a_restore_can_be_undone(data, backup, kortlek):
    earlier = everything_in(data)
    run_sql(data, "UPDATE roster_student SET name = 'Later'")
    (data / "secret-key").write_text("another key")
    later = everything_in(data)
    printed = kortlek("restore", backup, "--data", data)[1]
    assert everything_in(data) == earlier
    (kept,) = (data / "backups").iterdir()
    assert str(kept) in printed
    assert kortlek("restore", kept, "--data", data)[0] == 0
    assert everything_in(data) == later


def test_a_broken_database_is_kept_as_it_was_found(data, backup, kortlek, refusal, tmp_path):
    whole = everything_in(data)
    for name in ("kortlek.sqlite3", "kortlek.sqlite3-wal"):
        (data / name).write_text("Scrambled. " * 500)
    broken = contents_of(data)
    assert kortlek("restore", backup, "--data", data)[0] == 0
    assert everything_in(data) == whole
    (kept,) = (data / "backups").iterdir()
    assert contents_of(kept) == broken
    assert "not a database" in refusal("backup", tmp_path / "other", "--data", kept)


def flip_a_bit(file):
    content = bytearray(file.read_bytes())
    content[len(content) // 2] ^= 1
    file.write_bytes(content)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (flip_a_bit, "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:-30]), "damaged"),
        (lambda file: file.write_text("My notes"), "not a Kortlek backup"),
        (lambda file: file.unlink(), "No such file"),
        (lambda file: repack(file, {backup_file.MANIFEST: None}), "not a Kortlek backup"),
        (lambda file: repack(file, {backup_file.MANIFEST: "[1]"}), "damaged"),
        (lambda file: repack(file, {backup_file.MANIFEST: json.dumps({"format": 2})}), "newer"),
        (lambda file: repack(file, {"secret-key": None}), "damaged"),
        (lambda file: repack(file, {"secret-key": "another key"}), "damaged"),
        (lambda file: repack(file, {"secret-key": "x" * 2000}), "limit of 1,024 bytes"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_is_touched(spoil, complaint, data, backup, refusal):
    spoil(backup)
    before = contents_of(data)
    assert complaint in refusal("restore", backup, "--data", data)
    assert complaint in refusal("restore", backup, "--data", data / "new")
    assert contents_of(data) == before


def test_a_backup_of_newer_data_is_refused(data, kortlek, refusal, tmp_path):
    run_sql(data, "INSERT INTO django_migrations VALUES (NULL, 'play', '9999_later', '2099-01-01')")
    assert kortlek("backup", tmp_path / "newer", "--data", data)[0] == 0
    assert "newer version" in refusal("restore", tmp_path / "newer", "--data", tmp_path / "new")
    assert not (tmp_path / "new").exists()


def test_only_a_backup_is_overwritten(data, backup, kortlek, refusal, tmp_path):
    (tmp_path / "essay").write_text("My essay")
    before = contents_of(tmp_path)
    for file in (tmp_path / "essay", tmp_path, data / "kortlek.sqlite3-wal", data / "secret-key"):
        assert "not overwritten" in refusal("backup", file, "--data", data)
    assert "No such file" in refusal("backup", tmp_path / "no" / "folder", "--data", data)
    assert "no Kortlek data" in refusal("backup", backup, "--data", tmp_path / "mistyped")
    assert contents_of(tmp_path) == before
    assert kortlek("backup", backup, "--data", data)[0] == 0


def test_a_backup_that_fails_leaves_the_last_one_whole(data, backup, refusal, monkeypatch):
    def fill_the_disk(*arguments):
        raise OSError(28, "No space left on device")

    before = contents_of(backup.parent)
    monkeypatch.setattr(ZipFile, "write", fill_the_disk)
    assert "No space left" in refusal("backup", backup, "--data", data)
    assert contents_of(backup.parent) == before


def test_a_restore_cut_off_between_database_and_key_is_finished(data, backup, refusal, monkeypatch):
    earlier, move_in = everything_in(data), disk.move_in
    (data / "secret-key").write_text("another key")

    def cut_off(draft, target):
        if target.name == "secret-key":
            raise OSError("power cut")
        move_in(draft, target)

    with monkeypatch.context() as patch:
        patch.setattr(disk, "move_in", cut_off)
        refusal("restore", backup, "--data", data)
    assert "interrupted" in refusal("backup", backup, "--data", data)
    restoring.finish(data)
    assert everything_in(data) == earlier


def test_old_backups_are_thinned_and_then_deleted(tmp_path):
    today, backups = date(2027, 3, 31), tmp_path / "backups"
    (backups / "2027-03-01-before-restore").mkdir(parents=True)
    daily = [f"{today - timedelta(days=days)}-daily.kortlek" for days in range(40)]
    for name in (*daily, "2027-03-02-before-upgrade-2.kortlek", "2020-01-01-mine.kortlek"):
        (backups / name).touch()
    automatic.prune(tmp_path, today)
    assert {path.name for path in backups.iterdir()} == {
        *(f"2027-03-{day:02}-daily.kortlek" for day in (8, 15, 22, *range(25, 32))),
        "2027-03-02-before-upgrade-2.kortlek",
        "2020-01-01-mine.kortlek",
    }
