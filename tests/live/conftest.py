from contextlib import ExitStack

import pytest

from tests.live.sockets import Socket


@pytest.fixture
def sit(server):
    """Open a socket at a table, and wait for its first view."""
    with ExitStack() as sockets:
        yield lambda match, person: sockets.enter_context(Socket(server, match, person))
