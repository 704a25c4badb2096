"""Django's pages, made in turn by a few lasting threads.

Django's own handler gives each request a new thread, and so a new database connection, and goes
between that and the event loop twice for each middleware.
"""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from typing import Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponseBadRequest
from django.http.response import HttpResponseBase

MOST_THREADS = 32
# Threads that compute at the same time are no faster. So a page has the server to itself,
# until it has mostly waited for this long.
SECONDS_OF_A_TURN = 0.05
# While the server computes this much of the time, another thread would only add to its memory.
BUSY, MOST_TURNS_WHILE_BUSY = 0.6, 5


class Pages(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = ThreadPoolExecutor(MOST_THREADS, thread_name_prefix="pages")
        self._turn = asyncio.Lock()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        async with self._turn:
            # An empty context, so that no page inherits the last one's language.
            making = self._threads.submit(Context().run, self._respond, scope, body)
            made = asyncio.wrap_future(making)
            await _until_made_or_waiting(made)
        await self.send_response(await made, send)

    def _respond(self, scope: Any, body: Any) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        with body:
            try:
                request, refusal = self.create_request(scope, body)
            except (ValueError, LookupError):
                # A garbled Content-Type raises before there is a request for any middleware to see.
                request, refusal = None, HttpResponseBadRequest()
            response = self.get_response(request) if request else refusal
        assert response is not None
        assert not response.streaming
        response.close()
        if request:
            # The middleware has tied it to itself. See `garbage`.
            vars(request).clear()
        return response


async def _until_made_or_waiting(made: asyncio.Future[HttpResponseBase]) -> None:
    for _turn in range(MOST_TURNS_WHILE_BUSY):
        before = time.process_time()
        await asyncio.wait([made], timeout=SECONDS_OF_A_TURN)
        if made.done() or time.process_time() - before < BUSY * SECONDS_OF_A_TURN:
            return
