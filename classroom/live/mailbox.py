"""A connection over plain HTTP: messages wait here until the browser says that it has them."""

import asyncio
import hashlib
import re
import secrets
from collections import deque
from contextlib import suppress

from classroom.live import connections, table_registry
from classroom.live.backlog import LARGEST_BACKLOG
from classroom.live.client import Client
from classroom.live.close_codes import CloseCode
from classroom.live.handshake import Handshake

# Shorter than a filter's patience with a silent request.
SECONDS_A_LONG_POLL = 10
SECONDS_UNTIL_EXPIRY = 20

_open: dict[str, "Mailbox"] = {}


class Mailbox:
    def __init__(self, handshake: Handshake) -> None:
        prefix = f"{table_registry.process.name}." if table_registry.process else ""
        self.key = prefix + secrets.token_urlsafe(16)
        self.handshake = handshake
        self.opener = fingerprint(handshake)
        self.client: Client | None = None
        self.closed: CloseCode | None = None
        self._waiting: deque[bytes] = deque()
        self._size = self._collected = 0
        self._has_messages = asyncio.Event()
        self._expiry: asyncio.TimerHandle | None = None

    async def open(self) -> None:
        self.client = await connections.connect(self, self.handshake)
        if self.client:
            _open[self.key] = self
            self._renew()

    async def send_text(self, text: str) -> None:
        self._waiting.append(text.encode())
        self._size += len(self._waiting[-1])
        self._has_messages.set()
        if self._size > LARGEST_BACKLOG:
            self._discard()

    async def close_with(self, why: CloseCode) -> None:
        self._close(why)

    async def collect(self, got: int) -> list[bytes]:
        """What follows the first `got` messages, as soon as there is any."""
        self._renew()
        while self._waiting and self._collected < got:
            self._size -= len(self._waiting.popleft())
            self._collected += 1
        if not self._waiting and not self.closed:
            self._has_messages.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_messages.wait(), SECONDS_A_LONG_POLL)
        return list(self._waiting)

    def _renew(self) -> None:
        if self._expiry:
            self._expiry.cancel()
        self._expiry = asyncio.get_running_loop().call_later(SECONDS_UNTIL_EXPIRY, self._discard)

    def _discard(self) -> None:
        _open.pop(self.key, None)
        self._close(CloseCode.LOST)
        self.client = None
        if self._expiry:
            self._expiry.cancel()

    def _close(self, why: CloseCode) -> None:
        self.closed = self.closed or why
        self._waiting.clear()
        self._has_messages.set()
        if self.client:
            self.client.leave()


def fingerprint(handshake: Handshake) -> bytes:
    """It can be passed to another process, which a session's key should not be."""
    return hashlib.sha256(ascii(handshake).encode()).digest()


def process_of(key: str) -> str | None:
    """The name of the process that opened a mailbox, where there are several."""
    named = re.match(r"([0-9a-f]{16})\.", key)
    return named[1] if named else None


def find(key: str, requester: bytes) -> Mailbox | None:
    """The key alone is not enough: the login, the origin and the route must be the opener's."""
    mailbox = _open.get(key)
    return mailbox if mailbox and mailbox.opener == requester else None
