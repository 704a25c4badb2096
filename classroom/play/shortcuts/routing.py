"""Offers each poll to its shortcut, in one thread with one long-lived connection."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import Any

import msgspec
from django.conf import settings
from django.db import connection
from django.http import parse_cookie

from classroom.play.dashboard.parts import SEEN
from classroom.play.live.polling import HEADERS
from classroom.play.shortcuts import teachers
from classroom.play.shortcuts.asking import NOTHING_NEW, Answer, Poll

logger = logging.getLogger(__name__)

SHORTCUTS: dict[re.Pattern[str], Callable[..., Answer]] = {
    re.compile(r"/lessons/([0-9]{1,18})/"): teachers.dashboard,
}
SESSION_KEY = re.compile(r"[a-z0-9]{32}")


class Shortcuts:
    """ASGI middleware."""

    def __init__(self, pages: Callable[..., Awaitable[None]]) -> None:
        self._pages = pages
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="shortcuts")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        answer = await self._answer(scope) if scope["method"] == "GET" else None
        if answer is None:
            await self._pages(scope, receive, send)
            return
        status, headers, body = HTTPStatus.NO_CONTENT, HEADERS, b""
        if answer is not NOTHING_NEW:
            status, body = HTTPStatus.OK, msgspec.json.encode(answer, enc_hook=str.__str__)
            headers = [*HEADERS, (b"content-length", b"%d" % len(body))]
        await send({"type": "http.response.start", "status": status.value, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    async def _answer(self, scope: Any) -> Answer:
        for address, shortcut in SHORTCUTS.items():
            if (route := address.fullmatch(scope["path"])) and (poll := _poll_in(scope)):
                run = asyncio.get_running_loop().run_in_executor
                return await run(self._thread, _take, shortcut, poll, *map(int, route.groups()))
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


def _take(shortcut: Callable[..., Answer], poll: Poll, *ids: int) -> Answer:
    try:
        return shortcut(poll, *ids)
    except Exception:
        logger.exception("A shortcut failed, and the request is left to its view")
        if connection.connection and not connection.is_usable():
            connection.close()
        return None
