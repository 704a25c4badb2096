"""Sockets are served on the event loop, and pages on three pools of threads.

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
from classroom.live.consumer import NotFoundConsumer
from classroom.live.routes import polling_routes, routes


def _on_threads(count: int) -> Any:
    # No limit on the queue: a thread would wait for ever on a full one whose request is cancelled.
    return WSGIMiddleware(wsgi.application, workers=count, send_queue_size=0)  # type: ignore[arg-type]


# What a whole class asks for at once, or polls. None of it may wait for a job, a password hash or
# the network. More threads would be no faster, and would take turns from the event loop.
QUICK_PATHS = r"^(?=static/|table/|(card/|home/|healthz|lessons/\d+/(join/)?)?$)"
quick_pages = _on_threads(2)
# More than `sso.calls.MOST_AT_ONCE`. They hold no database connection while they wait.
sso_pages = _on_threads(18)
other_pages = _on_threads(6)

_http = [
    *polling_routes,
    re_path(QUICK_PATHS, quick_pages),
    re_path("^sso/", sso_pages),
    re_path("", other_pages),
]
_sockets = [*routes, re_path("", NotFoundConsumer.as_asgi())]
application = ProtocolTypeRouter({"http": URLRouter(_http), "websocket": URLRouter(_sockets)})


def finish_pages() -> None:
    """Wait for the pages that are being made. They need the event loop to run meanwhile."""
    for pages in (quick_pages, sso_pages, other_pages):
        pages.executor.shutdown(cancel_futures=True)
