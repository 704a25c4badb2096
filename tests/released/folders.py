"""A data folder from each release, made by scripts/make-release-fixture. None is ever remade."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

RELEASES = sorted(
    (path.parent for path in Path(__file__).parent.glob("*/expected.json")),
    key=lambda release: [int(number) for number in release.name.split(".")],
)


def copy_of_first(folder):
    return shutil.copytree(RELEASES[0] / "data", folder)


def copy_of_latest(folder):
    return shutil.copytree(RELEASES[-1] / "data", folder)


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / "kortlek.sqlite3")) as database:
        database.executescript(script)


def contents_of(folder):
    return {
        path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")
    }
