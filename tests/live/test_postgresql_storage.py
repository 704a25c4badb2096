"""Moving in, backups, upgrades and starting on PostgreSQL. Each test has a database of its own."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import timedelta

import pytest
from django.core.management import call_command

from classroom.privacy import erasing
from classroom.roster.models import Student
from classroom.storage import automatic, backup_file, choice, copying, version
from classroom.storage.postgresql import address
from tests import forking, services
from tests.live.test_restore_revocations import ERASE_AS_RELEASED
from tests.live.test_serve import fetch, refusal_from
from tests.released.comparing import check_figures
from tests.released.folders import RELEASES, copy_of_first, copy_of_latest, run_sql
from tests.serving import KORTLEK, ForkedServer
from tests.settings import running

pytestmark = pytest.mark.postgresql
PASSWORD = "not-to-be-shown"


@pytest.fixture
def sql(monkeypatch, django_db_blocker):
    """Points DATABASE_URL at an empty database, and runs statements there."""
    url = running["postgresql"].new_database()
    monkeypatch.setenv("DATABASE_URL", url)

    def run(statement):
        with running["postgresql"].connect(url.rpartition("/")[2]) as session:
            answer = session.execute(statement)
            return answer.fetchall() if answer.description else None

    with django_db_blocker.unblock():
        yield run


@pytest.fixture
def data(tmp_path):
    return copy_of_latest(tmp_path / "data")


@pytest.fixture
def moved(sql, data, kortlek):
    assert kortlek("move-to-postgresql", "--data", data)[::2] == (0, "")


def everything_in(folder):
    """The key and every row. JSON may be laid out in another order."""
    with closing(sqlite3.connect(folder / "kortlek.sqlite3")) as database:
        database.row_factory = lambda cursor, row: {
            name: json.loads(value) if name == "chosen" else value
            for (name, *_), value in zip(cursor.description, row, strict=True)
        }
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        names = {table["name"] for table in tables} - {"django_migrations", "sqlite_sequence"}
        rows = {n: database.execute(f"SELECT * FROM {n} ORDER BY 1").fetchall() for n in names}
    return (folder / "secret-key").read_text(), rows


def unpacked(backup):
    (folder := backup.with_suffix(".unpacked")).mkdir()
    backup_file.unpack(backup, folder)
    return folder


def started_together(stack, *folders):
    with ThreadPoolExecutor() as threads:
        return list(threads.map(stack.enter_context, map(ForkedServer, folders)))


def test_the_latest_releases_school_moves_in_with_its_figures(data, moved):
    with ForkedServer(data) as server:
        check_figures(server, RELEASES[-1])


def test_the_first_releases_school_moves_in_and_is_upgraded_and_backed_up_once(
    sql, refusal, monkeypatch, tmp_path
):
    data, other = copy_of_first(tmp_path / "data"), tmp_path / "other"
    run_sql(data, "DROP TABLE django_session; DELETE FROM django_migrations WHERE app = 'sessions'")
    before = everything_in(data)
    # As version 0.1.0 left a folder after the move.
    shutil.copytree(data, other)
    played_on = shutil.copytree(data, tmp_path / "played on")
    run_sql(played_on, "UPDATE play_move SET id = 9999 WHERE id = (SELECT MAX(id) FROM play_move)")
    status, printed, errors = forking.run("move-to-postgresql", "--data", data)
    assert (status, errors) == (0, "")
    moves = len(before[1]["play_move"])
    assert re.search(rf"\b{moves:,}  play_move\n", printed)
    assert "not empty" in refusal("move-to-postgresql", "--data", other)
    assert not (data / "kortlek.sqlite3").exists()
    for name in ("process", "presence", "letter"):
        sql(f"CREATE UNLOGGED TABLE kortlek_{name} (left_by_version_0_1_0 text)")

    with ExitStack() as stack:
        _, server, _ = started_together(stack, data, other, played_on)
        check_figures(server, RELEASES[0])
        ours = sql("SELECT tablename FROM pg_tables WHERE tablename LIKE 'kortlek%'")
        assert ours == [("kortlek_fact",)]
        (_daily,) = tmp_path.glob("*/backups/*-daily.kortlek")
        (older,) = tmp_path.glob("*/backups/*-before-upgrade.kortlek")
        assert "already running" in refusal("restore", older, "--data", tmp_path / "third")
        sql("DELETE FROM django_migrations WHERE app = 'sessions'")
        assert "before an upgrade" in refusal_from("--port", 0, "--data", other)
    assert version.is_older(unpacked(older) / "kortlek.sqlite3")
    assert (played_on / "kortlek.sqlite3").exists()
    for folder in (data, other):
        assert not (folder / "kortlek.sqlite3").exists()
        (kept,) = folder.glob("backups/*-before-move.kortlek")
        assert everything_in(unpacked(kept)) == before
        automatic.prune(folder, automatic.today() + timedelta(days=30))
        assert not kept.exists()
    monkeypatch.delenv("DATABASE_URL")
    assert "moved to PostgreSQL" in refusal_from("--port", 0, "--data", data)
    assert sql("SELECT nextval('play_move_id_seq') > max(id) FROM play_move") == [(True,)]


def test_first_starts_agree_on_the_key_and_say_what_may_be_a_mistake(
    sql, data, kortlek, monkeypatch, tmp_path
):
    # Nothing listens there. A deployment that still sets it must start all the same.
    monkeypatch.setenv("REDIS_URL", f"redis://:{PASSWORD}@127.0.0.1:{services.free_port()}")
    with ExitStack() as stack:
        one, other = started_together(stack, data, tmp_path / "other")
        link = re.search(r"/setup/\S+", one.printed)[0]
        assert link in other.printed
        assert fetch(other.url + link).status == 200
    assert ["move-to-postgresql" in each.printed for each in (one, other)] == [True, False]
    assert PASSWORD not in one.printed
    assert kortlek("move-to-postgresql", "--data", data)[::2] == (0, "")


def test_a_backup_from_either_database_restores_to_the_other_and_can_be_undone(
    sql, data, kortlek, monkeypatch, tmp_path
):
    def on_sqlite(*arguments):
        with monkeypatch.context() as patch:
            patch.delenv("DATABASE_URL")
            assert kortlek(*arguments)[0] == 0

    first, second, new = tmp_path / "first", tmp_path / "second", tmp_path / "new"
    on_sqlite("backup", first, "--data", data)
    assert kortlek("restore", first, "--data", new)[0] == 0
    sql("UPDATE roster_student SET name = 'Later'")
    sql("CREATE UNLOGGED TABLE kortlek_letter (left_by_version_0_1_0 text)")
    printed = kortlek("restore", first, "--data", new)[1]
    assert sql("SELECT to_regclass('kortlek_letter')") == [(None,)]
    subprocess.run([KORTLEK, "backup", second], check=True, cwd=new, capture_output=True)
    on_sqlite("restore", second, "--data", tmp_path / "laptop")
    assert everything_in(tmp_path / "laptop") == everything_in(data)

    (kept,) = (new / "backups").iterdir()
    assert str(kept) in printed
    assert kortlek("restore", kept, "--data", new)[0] == 0
    assert sql("SELECT DISTINCT name FROM roster_student") == [("Later",)]


def test_a_backup_is_of_one_moment(sql, data, moved, kortlek, monkeypatch, tmp_path):
    copy_table, before = copying._copy_table, everything_in(copy_of_latest(tmp_path / "before"))

    def meanwhile(*arguments):
        sql("DELETE FROM play_move WHERE id = (SELECT max(id) FROM play_move)")
        copy_table(*arguments)

    monkeypatch.setattr(copying, "_copy_table", meanwhile)
    assert kortlek("backup", tmp_path / "backup")[0] == 0
    assert everything_in(unpacked(tmp_path / "backup")) == before


def test_a_restore_keeps_erased_whom_any_process_or_the_first_release_erased(
    sql, kortlek, monkeypatch, tmp_path
):
    data, file = copy_of_first(tmp_path / "data"), tmp_path / "backup"
    with monkeypatch.context() as patch:
        patch.delenv("DATABASE_URL")
        assert kortlek("backup", file, "--data", data)[0] == 0
    run_sql(data, ERASE_AS_RELEASED.format(4))
    assert kortlek("move-to-postgresql", "--data", data)[0] == 0
    with copying.connected(address.for_long_work()):
        call_command("migrate", verbosity=0)
        erasing.erase_pupil(Student.objects.get(pk=1))

    printed = kortlek("restore", file, "--data", tmp_path / "another process")[1]

    assert "Pupils who stay erased: 2" in printed
    assert sql("SELECT id FROM roster_student ORDER BY id") == [(2,), (3,)]


def test_what_fails_or_is_newer_changes_nothing(sql, data, kortlek, refusal, monkeypatch, tmp_path):
    spoilt, file = copy_of_latest(tmp_path / "spoilt"), tmp_path / "backup"
    run_sql(spoilt, f"UPDATE roster_student SET name = '{'Hemlig' * 20}'")
    line = refusal("move-to-postgresql", "--data", spoilt)
    assert ("roster_student" in line, "too long" in line, "Hemlig" in line) == (True, True, False)
    assert "no Kortlek data" in refusal("backup", file)
    assert "no Kortlek data" in refusal("move-to-postgresql", "--data", tmp_path / "mistyped")
    with monkeypatch.context() as patch:
        patch.delenv("DATABASE_URL")
        assert "DATABASE_URL" in refusal("move-to-postgresql", "--data", data)
        assert kortlek("backup", file, "--data", spoilt)[0] == 0

    assert kortlek("move-to-postgresql", "--data", data)[::2] == (0, "")
    pupils = sql("SELECT * FROM roster_student ORDER BY id")
    assert "too long" in refusal("restore", file, "--data", data)
    sql("UPDATE play_match SET log_format = 999")
    assert "newer version" in refusal_from("--port", 0, "--data", data)
    assert "newer version" in refusal("restore", file, "--data", data)
    assert sql("SELECT * FROM roster_student ORDER BY id") == pupils


def test_a_bad_address_gets_one_line_without_the_password(sql, refusal, monkeypatch, tmp_path):
    good, closed = os.environ["DATABASE_URL"], services.free_port()
    sql("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    sql("CREATE ROLE stranger LOGIN")
    for url, complaint in {
        f"mysql://kortlek:{PASSWORD}@127.0.0.1/school": "write it like",
        good.rpartition("/")[0]: "write it like",
        good.replace(PASSWORD, f"a@{PASSWORD}"): "write it like",
        good.replace(PASSWORD, f"1/{PASSWORD}"): "write it like",
        good.replace(PASSWORD, f"%zz{PASSWORD}"): "write it like",
        f"postgresql://kortlek:{PASSWORD}@127.0.0.1:{closed}/school": "Connection refused",
        f"{good}_mistyped": "does not exist",
        good.replace("kortlek:", "stranger:"): "permission denied",
        f"{good.rpartition('/')[0]}/latin": "--encoding UTF8",
    }.items():
        monkeypatch.setenv("DATABASE_URL", url)
        line = refusal("move-to-postgresql", "--data", RELEASES[-1] / "data")
        assert (complaint in line, PASSWORD in line) == (True, False), line
    assert "--encoding UTF8" in refusal_from("--port", 0, "--data", tmp_path)

    monkeypatch.setenv("DATABASE_URL", good)
    monkeypatch.setattr(choice, "EXTRA", ["not_installed"])
    assert "kortlek[postgres]" in refusal("backup", tmp_path / "backup")
