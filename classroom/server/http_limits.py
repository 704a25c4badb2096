"""Refuse a connection too many, and a large request as it arrives.

daphne would take every connection, and store a whole request before Django is asked.
"""

from functools import partial
from typing import Any

from daphne.http_protocol import WebRequest
from django.template.loader import render_to_string
from django.utils import translation
from twisted.web.http import HTTPChannel

from classroom.ui.languages import asked_for

MEGABYTE = 1024 * 1024
# Above every form's own limit, so that a file that is a little too large gets that form's advice.
LARGEST_BODY = 2 * MEGABYTE
# A browser reads no answer until it has sent everything, so the rest is taken and thrown away.
SECONDS_TO_HANG_UP = 20
# Those that are being refused take a socket too. Any more are closed without a word.
MOST_BEING_REFUSED = 100
SECONDS_TO_BE_REFUSED = 3


class SizedRequest(WebRequest):  # type: ignore[misc]
    def process(self) -> Any:
        if self.channel.is_one_too_many:
            return self.channel.refuse(b"503 Service Unavailable", "ui/too_many_devices.html")
        # Under WSGI, Django would take a body that came in chunks to be empty.
        if self.requestHeaders.hasHeader("Transfer-Encoding"):
            self.requestHeaders.setRawHeaders("Content-Length", [str(len(self.content.read()))])
            self.content.seek(0)
        return super().process()


class LimitedChannel(HTTPChannel):  # type: ignore[misc]
    """One connection. `length` is what the request declares, or None if it comes in chunks."""

    is_refused = False
    is_one_too_many = False
    chunked_bytes = 0

    def __init__(self, most_connections: int) -> None:
        super().__init__()
        self._most_connections = most_connections

    def connectionMade(self) -> None:  # noqa: N802
        # Django parses the form. Twisted would parse it too, on the event loop.
        self.requestFactory = partial(SizedRequest, parsePOSTFormSubmission=False)
        super().connectionMade()
        # Idle connections and WebSockets too.
        too_many = len(self.transport.reactor.getReaders()) - self._most_connections
        if too_many > MOST_BEING_REFUSED:
            self.transport.abortConnection()
        elif too_many > 0:
            self.is_one_too_many = True
            self.callLater(SECONDS_TO_BE_REFUSED, self.transport.abortConnection)

    def lineReceived(self, line: bytes) -> None:  # noqa: N802
        super().lineReceived(line)
        # An empty line ends the headers.
        if not line:
            self.chunked_bytes = 0
            if (self.length or 0) > LARGEST_BODY:
                self._refuse_body()

    def rawDataReceived(self, data: bytes) -> None:  # noqa: N802
        if self.length is None and not self.is_refused:
            self.chunked_bytes += len(data)
            if self.chunked_bytes > LARGEST_BODY:
                self._refuse_body()
        if not self.is_refused:
            super().rawDataReceived(data)

    def refuse(self, status: bytes, template: str, **context: Any) -> None:
        self.is_refused = True
        languages = self.requests[-1].getHeader(b"Accept-Language") or b""
        with translation.override(asked_for(languages.decode("latin-1"))):
            page = render_to_string(template, context).encode()
        self.transport.write(
            b"HTTP/1.1 %s\r\nConnection: close\r\n"
            b"Content-Type: text/html; charset=utf-8\r\nContent-Length: %d\r\n\r\n%s"
            % (status, len(page), page)
        )

    def _refuse_body(self) -> None:
        self.refuse(b"413 Content Too Large", "413.html", most=LARGEST_BODY // MEGABYTE)
        self.callLater(SECONDS_TO_HANG_UP, self.transport.abortConnection)
