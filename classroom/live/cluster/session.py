"""A process's own connections to PostgreSQL, for advisory locks and for LISTEN and NOTIFY."""

from base64 import b64decode, b64encode
from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import msgspec
from django.conf import settings
from django.utils.crypto import salted_hmac
from psycopg import AsyncConnection

from classroom.live.cluster.messages import Message

EVERYONE = "everyone"
# PostgreSQL ends a session that is silent for so long, which frees a frozen process's locks.
SECONDS_OF_SILENCE = 5
# A notification must be shorter than 8,000 bytes.
LONGEST_CHUNK = 7900

_decoder: msgspec.msgpack.Decoder[list[Message]] = msgspec.msgpack.Decoder(list[Message])


@dataclass(frozen=True)
class Session:
    """The listener is apart, since a session that is blocked in sending never times out."""

    _main: AsyncConnection[Any]
    _listener: AsyncConnection[Any]
    _main_pid: int

    async def try_locks(self, keys: Collection[int]) -> set[int]:
        return await self._keys_where("pg_try_advisory_lock", keys)

    async def unlock(self, keys: Collection[int]) -> None:
        await self._keys_where("pg_advisory_unlock", keys)

    async def dead_among(self, processes: Collection[str]) -> set[str]:
        """A process is alive while it has the lock on its name."""
        names = {_key_of(process): process for process in processes}
        return {
            names[key] for key in await self._keys_where("pg_try_advisory_xact_lock_shared", names)
        }

    async def send(self, outbox: Mapping[str, list[Message]]) -> None:
        """One transaction, so the chunks arrive together and in order. They count down to 0."""
        channels, payloads = [], []
        for process, messages in outbox.items():
            text = b64encode(msgspec.msgpack.encode(messages)).decode()
            for start in range(0, len(text), LONGEST_CHUNK):
                to_come = (len(text) - start - 1) // LONGEST_CHUNK
                channels.append(_channel_of(process))
                payloads.append(f"{to_come} {text[start : start + LONGEST_CHUNK]}")
        query = "SELECT pg_notify(c, p) FROM unnest(%b::text[], %b::text[]) AS sent (c, p)"
        await self._main.execute(query, [channels, payloads])

    async def receive(self) -> AsyncIterator[Message]:
        text = ""
        async for notification in self._listener.notifies():
            if notification.pid != self._main_pid:
                to_come, chunk = notification.payload.split()
                text += chunk
                if to_come == "0":
                    for message in _decoder.decode(b64decode(text)):
                        yield message
                    text = ""

    async def _keys_where(self, function: str, keys: Collection[int]) -> set[int]:
        if not keys:
            return set()
        query = f"SELECT key FROM unnest(%s::bigint[]) AS key WHERE {function}(key)"  # noqa: S608
        return {key async for (key,) in await self._main.execute(query, [list(keys)])}


@asynccontextmanager
async def open_session(process: str) -> AsyncIterator[Session]:
    async with await _connect() as main, await _connect() as listener:
        await main.execute(f"SET idle_session_timeout = '{SECONDS_OF_SILENCE}s'")
        # A listener that does not read would fill PostgreSQL's queue of notifications.
        await listener.execute("SET idle_session_timeout = 0; SET tcp_user_timeout = '10s'")
        await listener.execute(f"LISTEN {_channel_of(process)}; LISTEN {_channel_of(EVERYONE)}")
        await main.execute("SELECT pg_advisory_lock(%s::bigint)", [_key_of(process)])
        # PgBouncer makes up the one that the connection itself reports.
        [(pid,)] = await (await main.execute("SELECT pg_backend_pid()")).fetchall()
        yield Session(main, listener, pid)


async def _connect() -> AsyncConnection[Any]:
    database: dict[str, Any] = settings.DATABASES["default"]
    options = {name: value for name, value in database["OPTIONS"].items() if name != "pool"}
    connection = await AsyncConnection.connect(dbname=database["NAME"], autocommit=True, **options)
    await connection.execute(database["SET_UP"])
    return connection


def _key_of(process: str) -> int:
    """Negative, since the positive keys are the ids of matches."""
    return -1 - int(process, 16) // 2


@lru_cache(maxsize=256)
def _channel_of(process: str) -> str:
    """A secret, since any role that can connect may listen, and pupils' cards pass here."""
    return f"kortlek_{salted_hmac(__name__, process).hexdigest()}"
