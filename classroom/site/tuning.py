"""The interpreter's settings for a server in which one thread, the event loop, must never wait."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.db.backends.signals import connection_created
from django.urls import get_resolver

from classroom.right_of_way import give_way

# The loop gives up the interpreter at every system call, some twenty times in a move. While a page
# is being made it waits this long each time, and Python's own 5 ms would add up to 100.
SECONDS_BETWEEN_THREADS = 0.000_1
# The first that the system allows.
OPEN_FILES = (65_536, 10_240, 4096)


def tune() -> None:
    """Call it last before serving."""
    # Imports every view, so that no pupil waits for that.
    get_resolver().reverse_dict  # noqa: B018
    sys.setswitchinterval(SECONDS_BETWEEN_THREADS)
    connection_created.connect(_give_way_between_queries)
    allow_many_sockets()


def _give_way_between_queries(connection: Any, **_others: object) -> None:
    if _after_giving_way not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _after_giving_way)


def _after_giving_way(execute: Callable[..., Any], *query: object) -> Any:
    give_way()
    return execute(*query)


def allow_many_sockets() -> None:
    """A process starts with room for 1,024 on Linux, and 256 on macOS."""
    if sys.platform == "win32":
        return
    import resource

    now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (number for number in OPEN_FILES if number > now):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
            return
