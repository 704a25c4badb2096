"""Requests to the provider, bounded in time and size. This needs the extra `sso`."""

import asyncio
import ssl
import threading
import time
from functools import cache
from typing import Any, NamedTuple

import httpx
from django.db import connection
from django.utils.http import parse_http_date_safe

from classroom.sso.configuration import is_loopback, is_safe
from classroom.sso.failures import Unreachable, Untrusted

SECONDS = 5
LARGEST_ANSWER = 256 * 2**10
# Fewer than `sso/` has threads in `site.asgi.POOLS`, so that one is free to refuse the next.
MOST_AT_ONCE = 16
# Long enough for a class to share one answer, and short enough to notice that the provider is down.
SECONDS_CACHED = 60

_cache: dict[str, tuple[float, bytes]] = {}
_slots = threading.BoundedSemaphore(MOST_AT_ONCE)


class Answer(NamedTuple):
    status: int
    body: bytes
    # By the provider's clock, if it says.
    sent: int | None


def document(url: str, *, refresh: bool = False) -> bytes:
    until, body = _cache.get(url, (0, b""))
    if refresh or until <= time.monotonic():
        status, body, _sent = call("GET", url)
        if status != 200:
            raise Unreachable("the provider's configuration or keys were not found at its address")
        _cache[url] = time.monotonic() + SECONDS_CACHED, body
    return body


def call(method: str, url: str, **options: Any) -> Answer:
    """It waits in the request's own thread, and follows no redirect."""
    if not is_safe(url):
        raise Untrusted("the provider named an address without HTTPS")
    if not connection.in_atomic_block:
        # A slow provider must not keep database connections from the tables.
        connection.close()
    if not _slots.acquire(blocking=False):
        raise Unreachable("too many are waiting for the provider already")
    try:
        # httpx limits each read. Only an event loop can limit the whole call.
        answer = asyncio.run(asyncio.wait_for(_call(method, url, options), SECONDS))
    except TimeoutError:
        raise Unreachable("the provider did not answer in time") from None
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError):
        raise Unreachable("no connection to the provider, or its certificate is bad") from None
    finally:
        _slots.release()
    if answer.status >= 500:
        raise Unreachable("the provider answered with an error of its own")
    return answer


async def _call(method: str, url: str, options: dict[str, Any]) -> Answer:
    client = httpx.AsyncClient(
        # Decompressed, a small answer could be of any size.
        headers={"Accept": "application/json", "Accept-Encoding": "identity"},
        verify=_certificates(),
        timeout=None,  # noqa: S113 - the caller's deadline covers it
        trust_env=not is_loopback(url),
    )
    async with client, client.stream(method, url, **options) as answer:
        body = bytearray()
        async for chunk in answer.aiter_raw():
            body += chunk
            if len(body) > LARGEST_ANSWER:
                raise Untrusted("the provider's answer is too large")
        sent = parse_http_date_safe(answer.headers.get("Date", ""))
        return Answer(answer.status_code, bytes(body), sent)


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()
