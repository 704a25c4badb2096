"""Offers each poll to its shortcut, in one thread with one long-lived connection."""

import asyncio
import logging
import random
import re
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import Any

import msgspec
from django.conf import settings
from django.db import InterfaceError, OperationalError, connection
from django.http import parse_cookie

from classroom.live.polling import HEADERS
from classroom.play.dashboard.parts import SEEN
from classroom.play.shortcuts import pupils, teachers
from classroom.play.shortcuts.asking import NOTHING_NEW, Answers, Poll

logger = logging.getLogger(__name__)

SHORTCUTS: dict[re.Pattern[str], Callable[..., Answers]] = {
    re.compile(r"/lessons/([0-9]{1,18})/"): teachers.dashboard,
    re.compile(r"/lessons/([0-9]{1,18})/join/"): teachers.join,
    re.compile(r"/home/"): pupils.home,
    re.compile(r"/table/next/"): pupils.next_table,
}
SESSION_KEY = re.compile(r"[a-z0-9]{32}")

STREAM = b"application/x-ndjson"
# The last one asks nginx to pass each line on at once.
STREAM_HEADERS = [
    *(dict(HEADERS) | {b"content-type": STREAM}).items(),
    (b"x-accel-buffering", b"no"),
]
SECONDS_BETWEEN_ROUNDS = 2
SECONDS_OF_A_STREAM = 60

# Django's safe strings are no plain `str` to msgspec.
_encoder = msgspec.json.Encoder(enc_hook=str.__str__)


class Shortcuts:
    """ASGI middleware."""

    def __init__(self, pages: Callable[..., Awaitable[None]]) -> None:
        self._pages = pages
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="shortcuts")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        answers = _answers_to(scope)
        if not answers or (answer := await self._next(answers)) is None:
            await self._pages(scope, receive, send)
        elif answer is NOTHING_NEW:
            await _respond(send, HTTPStatus.NO_CONTENT, b"")
        elif (b"accept", STREAM) in scope["headers"]:
            await self._stream(answer, answers, receive, send)
        else:
            await _respond(send, HTTPStatus.OK, _encoder.encode(answer))

    async def _next(self, answers: Answers) -> dict[str, Any] | None:
        return await asyncio.get_running_loop().run_in_executor(self._thread, _take, answers)

    async def _stream(
        self, answer: dict[str, Any] | None, answers: Answers, receive: Any, send: Any
    ) -> None:
        """A line for each answer. Streams wake at different times, so no table waits for all."""
        await send({"type": "http.response.start", "status": 200, "headers": STREAM_HEADERS})
        gone = asyncio.create_task(_until_gone(receive))
        ends = time.monotonic() + SECONDS_OF_A_STREAM
        beat = random.uniform(0, SECONDS_BETWEEN_ROUNDS)
        while answer:
            line = _encoder.encode(answer) + b"\n"
            await send({"type": "http.response.body", "body": line, "more_body": True})
            await asyncio.wait([gone], timeout=(beat - time.monotonic()) % SECONDS_BETWEEN_ROUNDS)
            if gone.done():
                return
            answer = await self._next(answers) if time.monotonic() < ends else None
        gone.cancel()
        await send({"type": "http.response.body"})


async def _until_gone(receive: Any) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _respond(send: Any, status: HTTPStatus, body: bytes) -> None:
    headers = [*HEADERS, (b"content-length", b"%d" % len(body))] if body else HEADERS
    await send({"type": "http.response.start", "status": status.value, "headers": headers})
    await send({"type": "http.response.body", "body": body})


def _answers_to(scope: Any) -> Answers | None:
    for address, shortcut in SHORTCUTS.items():
        route = address.fullmatch(scope["path"])
        if route and scope["method"] == "GET" and (poll := _poll_in(scope)):
            return shortcut(poll, *map(int, route.groups()))
    return None


def _poll_in(scope: Any) -> Poll | None:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME, "")
    if not SESSION_KEY.fullmatch(key):
        return None
    # The page names its own language.
    language = headers.get("accept-language", "")
    if language not in dict(settings.LANGUAGES):
        language = settings.LANGUAGE_CODE
    return Poll(key, headers.get(SEEN.lower()), language)


def _take(answers: Answers) -> dict[str, Any] | None:
    try:
        return next(answers, None)
    except (OperationalError, InterfaceError):
        # The view meets the same trouble, and reports it.
        if connection.connection and not connection.is_usable():
            connection.close()
    except Exception:
        logger.exception("A shortcut failed, and the request is left to its view")
    return None
