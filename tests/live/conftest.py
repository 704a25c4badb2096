from contextlib import ExitStack

import pytest

from tests.live.sockets import Socket


@pytest.fixture
def sit(server):
    """Open a socket at a table, and wait for its first view."""
    with ExitStack() as sockets:
        yield lambda match, person: sockets.enter_context(Socket(server, match, person))


@pytest.fixture
def refusal(kortlek):
    def line(*arguments):
        status, output, errors = kortlek(*arguments)
        assert (status, output, errors.count("\n")) == (2, "", 1)
        return errors

    return line
