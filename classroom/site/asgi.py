"""Sockets are served on the event loop, and pages on pools of threads.

A page that waits takes a thread from its own pool only, so it cannot stall a class's logins.
Each thread keeps one SQLite connection, or borrows one from PostgreSQL's pool for a request.
"""

from typing import Any

from a2wsgi import WSGIMiddleware
from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import re_path

from classroom.site import wsgi

# isort: split
# These import models, so they come after `wsgi`, which sets Django up.
from classroom.live.consumer import not_found
from classroom.live.routes import polling_routes, routes


def _on_threads(count: int) -> Any:
    pages: Any = wsgi.application
    # No limit on the queue: a thread would wait for ever on a full one whose request is cancelled.
    return WSGIMiddleware(pages, workers=count, send_queue_size=0)


# By path, and the first that matches is used.
POOLS = {
    r"^static/": _on_threads(1),
    # What a whole class asks for at once, or polls. None of it may wait for a job, a password hash
    # or the network. More threads would be no faster, and would slow the event loop down.
    r"^(table/|(card/|join/|home/|healthz|lessons/\d+/(join/|joining/)?)?$)": _on_threads(2),
    # Two more than `sso.calls.MOST_AT_ONCE`.
    r"^sso/": _on_threads(18),
    # Two more than `jobs.MOST_JOBS`.
    r"": _on_threads(10),
}

_http = [*polling_routes, *(re_path(path, pool) for path, pool in POOLS.items())]
_sockets = [*routes, re_path("", not_found)]  # type: ignore[arg-type]
application = ProtocolTypeRouter({"http": URLRouter(_http), "websocket": URLRouter(_sockets)})


def finish_pages() -> None:
    """Wait for the pages that are being made. They need the event loop to run meanwhile."""
    for pool in POOLS.values():
        pool.executor.shutdown(cancel_futures=True)
