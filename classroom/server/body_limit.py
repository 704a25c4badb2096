"""Refuse a large request as it arrives. daphne would store all of it before Django is asked."""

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


class SizedRequest(WebRequest):  # type: ignore[misc]
    def process(self) -> Any:
        """Under WSGI, Django would take a body that came in chunks to be empty."""
        if self.requestHeaders.hasHeader("Transfer-Encoding"):
            self.requestHeaders.setRawHeaders("Content-Length", [str(len(self.content.read()))])
            self.content.seek(0)
        return super().process()


class LimitedChannel(HTTPChannel):  # type: ignore[misc]
    """One connection. `length` is what the request declares, or None if it comes in chunks."""

    is_refused = False
    chunked_bytes = 0

    def connectionMade(self) -> None:  # noqa: N802
        # Django parses the form. Twisted would parse it too, on the event loop.
        self.requestFactory = partial(SizedRequest, parsePOSTFormSubmission=False)
        super().connectionMade()

    def lineReceived(self, line: bytes) -> None:  # noqa: N802
        super().lineReceived(line)
        # An empty line ends the headers.
        if not line:
            self.chunked_bytes = 0
            if (self.length or 0) > LARGEST_BODY:
                self._refuse()

    def rawDataReceived(self, data: bytes) -> None:  # noqa: N802
        if self.length is None and not self.is_refused:
            self.chunked_bytes += len(data)
            if self.chunked_bytes > LARGEST_BODY:
                self._refuse()
        if not self.is_refused:
            super().rawDataReceived(data)

    def _refuse(self) -> None:
        self.is_refused = True
        languages = self.requests[-1].getHeader(b"Accept-Language") or b""
        with translation.override(asked_for(languages.decode("latin-1"))):
            page = render_to_string("413.html", {"most": LARGEST_BODY // MEGABYTE}).encode()
        self.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n"
            b"Content-Type: text/html; charset=utf-8\r\nContent-Length: %d\r\n\r\n%s"
            % (len(page), page)
        )
        self.callLater(SECONDS_TO_HANG_UP, self.transport.abortConnection)
