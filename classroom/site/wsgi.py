"""Django's pages. `asgi.py` runs them on threads."""

import os
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.site.settings")

_handler = get_wsgi_application()


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    try:
        return _handler(environ, start_response)
    except (ValueError, LookupError):
        # A malformed Content-Type raises before there is a request for any middleware to see.
        start_response("400 Bad Request", [("Content-Length", "0")])
        return []
