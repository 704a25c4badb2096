import pytest
from django.conf import settings as django_settings
from hypothesis import settings

from classroom.site.cli import main
from tests.serving import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """Each worker has a data folder of its own, so the database needs no suffix."""


@pytest.fixture
def server(transactional_db):
    """`kortlek serve`, on the test's own database."""
    with Server(django_settings.DATA) as running:
        yield running


@pytest.fixture(scope="module")
def shared_server(django_db_setup):
    """One server for a whole file. Its tests leave no bot or short timer running."""
    with Server(django_settings.DATA) as running:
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
