import gc
from pathlib import Path

import pytest
from django.conf import settings as django_settings
from django.db import connection
from django.db.models.signals import post_migrate
from hypothesis import settings

from classroom.cli.main import main
from tests.serving import ForkedServer
from tests.settings import running as services

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Tests that wait go beside the type checks and PostgreSQL's tests, and short ones fill the end.
SLOW_FIRST = ["live", "load", "faults", "packaging", "other_browsers", "browser", "access"]


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    other = "sqlite" if services else "postgresql"
    config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker(other)])
    items[:] = sorted((item for item in items if not item.get_closest_marker(other)), key=_turn)


def _turn(item):
    folder = item.path.relative_to(Path(__file__).parent).parts[0]
    return (SLOW_FIRST.index(folder) if folder in SLOW_FIRST else len(SLOW_FIRST)), item.path


def pytest_configure():
    """Imports and the algebra's caches make little garbage."""
    gc.set_threshold(20_000)


def pytest_sessionstart():
    """Kortlek uses none of Django's permissions, which would be made anew after each test."""
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")


def pytest_collection_finish():
    """What has been imported stays."""
    gc.freeze()


@pytest.fixture(scope="session")
def django_db_keepdb():
    """PostgreSQL's database is new, and already holds the secret key."""
    return bool(services)


@pytest.fixture(autouse=True, scope="session")
def emptied_by_deleting():
    """TRUNCATE is slower, and can deadlock with a server that runs on after its test."""

    def statements(self, style, tables, **options):
        wait_for_writers = "SELECT 1 FROM play_table ORDER BY id FOR UPDATE"
        return [wait_for_writers, *(f"DELETE FROM {table}" for table in tables)]

    with pytest.MonkeyPatch.context() as patch:
        if services:
            patch.setattr(type(connection.ops), "sql_flush", statements)
        yield


@pytest.fixture
def postgresql(transactional_db):
    """The PostgreSQL behind the test's database, to `kill`, `start` or `restart`."""
    yield services["postgresql"]
    services["postgresql"].start()
    connection.close()


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """Each worker has a data folder of its own, so the database needs no suffix."""


@pytest.fixture
def server(transactional_db):
    """`kortlek serve`, on the test's own database."""
    with ForkedServer(django_settings.DATA) as running:
        yield running


@pytest.fixture(scope="module")
def shared_server(django_db_setup):
    """One server for a whole file. Its tests leave no bot or short timer running."""
    with ForkedServer(django_settings.DATA) as running:
        yield running


@pytest.fixture
def kortlek(capsys):
    """Run the command, and give its exit status, output and errors."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run
