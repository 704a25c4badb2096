"""Which folder holds the school, and what happens when its key is lost or its disk is full."""

import os
import re
import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from django.conf import settings
from django.db import connection

from classroom.roster import codes
from classroom.roster.models import Student
from classroom.storage import data_folder, secret_key
from games.messages import Refusal
from tests import forking
from tests.released.folders import contents_of, copy_of_first, copy_of_latest, run_sql
from tests.serving import KORTLEK, ForkedServer
from tests.tables import seat_a_class

sqlite = pytest.mark.sqlite
SERVE = ("serve", "--host", "127.0.0.1", "--port", 0)


def run(*arguments):
    """In a process of its own, since it sets Django up. Gives the exit status and the errors."""
    return forking.run(*arguments)[::2]


def is_one_line(outcome, *parts):
    status, errors = outcome
    return (status, errors.count("\n")) == (2, 1) and all(part in errors for part in parts)


def rows(folder, query):
    with closing(sqlite3.connect(folder / "kortlek.sqlite3")) as database:
        return database.execute(query).fetchall()


@pytest.fixture
def data(tmp_path):
    return copy_of_latest(tmp_path / "data")


@pytest.fixture
def places(tmp_path, monkeypatch):
    """The data folders of a made-up home folder, current folder and checkout."""
    for name in ("home", "current folder", "checkout"):
        (tmp_path / name).mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("KORTLEK_DATA")
    monkeypatch.chdir(tmp_path / "current folder")
    monkeypatch.setattr(data_folder, "CHECKOUT", tmp_path / "checkout")
    return [tmp_path / name / "kortlek-data" for name in ("home", "current folder", "checkout")]


@sqlite
def test_the_default_is_in_the_home_folder_from_anywhere(places, monkeypatch, kortlek):
    home, current, _ = places
    assert data_folder.chosen() == home
    copy_of_latest(home)
    secret_key.for_settings(current)
    for folder in (current.parent, home.parent):
        monkeypatch.chdir(folder)
        assert f"Backed up {home} " in kortlek("backup", "school.kortlek")[1]


@sqlite
@pytest.mark.parametrize("has_an_empty_one", [False, True])
@pytest.mark.parametrize("place", [1, 2])
def test_a_school_nearby_is_never_passed_over_and_the_advice_works(
    places, place, has_an_empty_one, refusal
):
    home, school = places[0], copy_of_latest(places[place])
    if has_an_empty_one:
        secret_key.for_settings(home)
    before = contents_of(school)
    for command in (SERVE, ("backup", "a"), ("restore", "a"), ("password-link", "a")):
        line = refusal(*command)
        assert f"your data is in {school}" in line
    assert home.exists() == has_an_empty_one
    assert data_folder.chosen(str(school)) == school
    subprocess.run(["sh", "-c", re.search("`(.*?)`", line)[1]], check=True)
    assert contents_of(data_folder.chosen()) == before


@sqlite
def test_of_two_schools_neither_is_guessed(places):
    home, current, _ = places
    copy_of_latest(home)
    (current / "backups").mkdir(parents=True)
    (current / "backups" / "2027-01-01-daily.kortlek").touch()
    with pytest.raises(Refusal, match=f"both {home} and {current}"):
        data_folder.chosen()


@sqlite
@pytest.mark.parametrize(
    "key", [None, b"\n", b"\xff\0", b"a" * 67], ids=["gone", "empty", "damaged", "another"]
)
def test_a_lost_key_is_refused_and_comes_back_from_a_backup(data, key, kortlek, refusal, tmp_path):
    file, whole = data / "secret-key", (data / "secret-key").read_text()
    (data / "backups").mkdir()
    (data / "backups" / "2099-01-01-daily.kortlek").write_text("Scrambled")
    assert kortlek("backup", data / "backups" / "2027-01-01-daily.kortlek", "--data", data)[0] == 0
    run_sql(data, "UPDATE roster_student SET name = 'Later'")
    (data / "server.lock").touch()
    file.unlink() if key is None else file.write_bytes(key)
    before = contents_of(data)

    for command in (SERVE, ("password-link", "a"), ("backup", tmp_path / "new")):
        assert is_one_line(run(*command, "--data", data), "restore-key", "new-codes")
    assert "does not hold" in refusal("restore-key", data / "kortlek.sqlite3", "--data", data)
    assert contents_of(data) == before

    assert kortlek("restore-key", "--data", data)[0] == 0
    assert file.read_text() == whole
    assert rows(data, "SELECT DISTINCT name FROM roster_student") == [("Later",)]


@sqlite
def test_without_a_backup_every_pupil_gets_a_new_code(data, refusal):
    assert "has its secret key" in refusal("new-codes", "--data", data)
    (data / "secret-key").unlink()
    manage = [sys.executable, settings.PACKAGE.parent / "manage.py", "check"]
    environment = os.environ | {"KORTLEK_DATA": str(data)}
    stopped = subprocess.run(manage, env=environment, capture_output=True, text=True)
    assert is_one_line((stopped.returncode, stopped.stderr), "new-codes")
    assert "no backup" in refusal("restore-key", "--data", data)

    pupils = rows(data, "SELECT id, name FROM roster_student")
    assert run("new-codes", "--data", data) == (0, "")
    key = (data / "secret-key").read_text()
    for seed, digest in rows(data, "SELECT code_seed, code_digest FROM roster_student"):
        assert codes.digest(codes.from_seed(seed, key), key) == digest
    with ForkedServer(data):
        assert rows(data, "SELECT id, name FROM roster_student") == pupils


@pytest.mark.postgresql
def test_a_key_that_postgresql_has_lost_comes_back_or_is_replaced(postgresql, tmp_path):
    def change(statement, *values):
        with postgresql.connect(connection.settings_dict["NAME"]) as session:
            session.execute(f"{statement} WHERE name = 'secret key'", values)

    def digests():
        return set(Student.objects.values_list("code_digest", flat=True))

    seat_a_class(game="nine-alike", deck=None)
    before, folder = digests(), ("--data", tmp_path)
    assert run("backup", tmp_path / "saved", *folder) == (0, "")
    try:
        change("DELETE FROM kortlek_fact")
        for command in (SERVE, ("backup", tmp_path / "new")):
            assert is_one_line(run(*command, *folder), "missing", "restore-key")
        assert run("restore-key", tmp_path / "saved", *folder) == (0, "")
        assert is_one_line(run("new-codes", *folder), "has its secret key")
        change("UPDATE kortlek_fact SET value = 'scrambled'")
        assert is_one_line(run(*SERVE, *folder), "damaged")
        assert run("new-codes", *folder) == (0, "")
        assert len(digests() - before) == len(before)
        secret_key.check(tmp_path)
    finally:
        change("DELETE FROM kortlek_fact")
        with postgresql.connect(connection.settings_dict["NAME"]) as session:
            session.execute(
                "INSERT INTO kortlek_fact VALUES ('secret key', %s)", [settings.SECRET_KEY]
            )


def start_with_room_for(size, folder):
    """A write that takes a file past this size fails, as on a full disk."""
    stopped = subprocess.run(
        [KORTLEK, *map(str, SERVE), "--data", folder],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
        capture_output=True,
        text=True,
        timeout=60,
    )
    return stopped.returncode, stopped.stderr


@sqlite
def test_a_start_without_room_gets_one_line_and_the_next_one_works(tmp_path):
    data = tmp_path / "data"
    for size, cause in ((0, "too large"), (100_000, "Is the disk full")):
        assert is_one_line(start_with_room_for(size, data), str(data), cause)
    assert not rows(data, "SELECT name FROM sqlite_master")
    with ForkedServer(data):
        pass


@sqlite
def test_an_upgrade_or_a_usual_start_without_room_gets_one_line(tmp_path):
    data = copy_of_first(tmp_path / "data")
    pupils = rows(data, "SELECT name, code_digest FROM roster_student")
    assert is_one_line(start_with_room_for(100_000, data), "before the upgrade")
    with ForkedServer(data):
        next(data.glob("backups/*-daily.kortlek")).unlink()
    before = contents_of(data / "backups")
    assert is_one_line(start_with_room_for(100_000, data), "cannot back up and tidy")
    assert contents_of(data / "backups") == before
    assert rows(data, "SELECT name, code_digest FROM roster_student") == pupils


@sqlite
def test_backups_on_a_stick_that_is_unplugged_stop_no_lesson(data, tmp_path):
    with ForkedServer(data):
        shutil.rmtree(data / "backups")
    (data / "backups").symlink_to(tmp_path / "stick")
    with ForkedServer(data) as server:
        server.expects_errors = True
        assert "The daily backup or clean-up failed" in server.errors
