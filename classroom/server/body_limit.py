"""Refuse a large request as it arrives. daphne would store all of it before Django is asked."""

from contextlib import suppress
from typing import Any

from django.template.loader import render_to_string
from django.utils import translation
from twisted.web.http import HTTPChannel

from classroom.ui.languages import asked_for

MEGABYTE = 1024 * 1024
# Above every form's own limit, so that a file that is a little too large gets that form's advice.
LARGEST_BODY = 2 * MEGABYTE
# A browser reads no answer until it has sent everything, so the rest is taken and thrown away.
SECONDS_TO_HANG_UP = 20


class LimitedChannel(HTTPChannel):  # type: ignore[misc]
    """One connection. `length` is what the request declares, or None if it comes in chunks."""

    is_refused = False
    in_chunks = 0

    def allHeadersReceived(self) -> None:  # noqa: N802
        self.in_chunks = 0
        if (self.length or 0) > LARGEST_BODY:
            self._refuse()
            return
        # Django reads the form. Twisted would read it too, unlimited and in the event loop.
        self.requests[-1]._parsePOSTFormSubmission = False
        super().allHeadersReceived()

    def allContentReceived(self) -> None:  # noqa: N802
        super().allContentReceived()
        # daphne has given the connection to a WebSocket, and would leave a cycle here.
        if self.requests and self.requests[-1].transport is None:
            self.requests.clear()

    def rawDataReceived(self, data: bytes) -> None:  # noqa: N802
        if self.length is None and not self.is_refused:
            self.in_chunks += len(data)
            if self.in_chunks > LARGEST_BODY:
                self._refuse()
        if not self.is_refused:
            super().rawDataReceived(data)

    def _refuse(self) -> None:
        self.is_refused = True
        page = _page_for(self.requests[-1])
        self.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n"
            b"Content-Type: text/html; charset=utf-8\r\nContent-Length: %d\r\n\r\n%s"
            % (len(page), page)
        )
        self.callLater(SECONDS_TO_HANG_UP, self.transport.abortConnection)


def _page_for(refused: Any) -> bytes:
    wanted = ""
    with suppress(UnicodeError):
        wanted = refused.getHeader("Accept-Language") or ""
    with translation.override(asked_for(wanted)):
        return render_to_string("413.html", {"most": LARGEST_BODY // MEGABYTE}).encode()
