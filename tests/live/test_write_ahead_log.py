"""No checkpoint starts on a log that another connection could reset."""

import sqlite3
import struct
from contextlib import closing
from pathlib import Path

import pytest
from django.db import connection

from classroom.db import write_ahead_log
from classroom.db.durable import LONGEST_LOG
from classroom.storage import choice, copying

pytestmark = pytest.mark.sqlite


@pytest.fixture
def database(tmp_path, db):
    with copying.connected(choice.database(tmp_path)), connection.cursor() as cursor:
        cursor.execute("CREATE TABLE filler (bytes)")
        yield connection.settings_dict["NAME"]


def sql(query):
    with connection.cursor() as cursor:
        return cursor.execute(query).fetchone()


def frames_left(database):
    """`mxFrame` less `nBackfill`, as https://sqlite.org/walformat.html places them."""
    written, copied = struct.unpack_from("=16xI76xI", Path(f"{database}-shm").read_bytes())
    return written - copied


def test_writes_reach_the_drive_on_a_mac(database):
    assert sql("PRAGMA fullfsync") == sql("PRAGMA checkpoint_fullfsync") == (1,)


def test_a_long_log_is_checkpointed_by_the_task_alone_and_then_shrinks(database):
    sql(f"INSERT INTO filler VALUES (zeroblob({2 * LONGEST_LOG}))")
    assert frames_left(database) > 2000
    write_ahead_log.shorten()
    assert frames_left(database) == 0
    sql("INSERT INTO filler VALUES (1)")
    assert Path(f"{database}-wal").stat().st_size <= LONGEST_LOG


def test_a_checkpoint_never_starts_on_a_log_that_is_wholly_checkpointed(database):
    sql("PRAGMA wal_checkpoint")
    assert frames_left(database) == 0
    left = []

    def watch(execute, query, *more):
        if "wal_checkpoint" in query:
            left.append(frames_left(database))
        return execute(query, *more)

    with connection.execute_wrapper(watch):
        write_ahead_log.empty()
        assert left == [1]
        assert Path(f"{database}-wal").stat().st_size == 0
        with closing(sqlite3.connect(database)) as writer:
            writer.execute("BEGIN IMMEDIATE")
            write_ahead_log.empty()
    assert left == [1]
    assert sql("PRAGMA busy_timeout") == (10_000,)
