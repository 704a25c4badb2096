"""Opens connections to tables, and closes those whose login or seat is gone."""

import logging
from itertools import islice

from channels.db import database_sync_to_async

from classroom.live import table_registry
from classroom.live.authorization import authorize, recheck
from classroom.live.client import Client, Transport
from classroom.live.close_codes import CloseCode
from classroom.live.handshake import Handshake
from classroom.play import attendance
from classroom.roster.access import Person

logger = logging.getLogger(__name__)

CONNECTIONS_EACH = 8
# Two classes are checked in every run, and a whole school in turns.
PEOPLE_CHECKED_AT_ONCE, MOST_RUNS_BETWEEN_CHECKS = 64, 5

# Those who are next to be checked come first.
_clients: dict[Person, list[Client]] = {}


async def connect(transport: Transport, handshake: Handshake) -> Client | None:
    """The transport is closed where None is returned."""
    try:
        granted = await database_sync_to_async(authorize)(handshake)
        client = granted if isinstance(granted, CloseCode) else Client(transport, granted)
    except Exception:
        logger.exception("A table could not be opened")
        client = CloseCode.FAULT
    if isinstance(client, CloseCode):
        await transport.close_with(client)
        return None
    own = _clients[client.person] = [*_open_clients_of(client.person), client]
    # The new one stays, or dead connections from a bad network would lock their owner out.
    if len(own) > CONNECTIONS_EACH:
        await min(own, key=lambda other: other.heard).end(CloseCode.TOO_MANY)
    return client


async def close_unauthorized() -> None:
    """It asks the database, so it sees every way in which a login or a seat can be lost."""
    count = max(PEOPLE_CHECKED_AT_ONCE, len(_clients) // MOST_RUNS_BETWEEN_CHECKS + 1)
    clients = []
    for person in list(islice(_clients, count)):
        own = _open_clients_of(person)
        del _clients[person]
        if own:
            _clients[person] = own
            clients += own
    if clients:
        check = database_sync_to_async(recheck, thread_sensitive=False)
        reasons = await check([client.authorization for client in clients])
        for client, why in zip(clients, reasons, strict=True):
            if why:
                await client.end(why)


async def note_attendance() -> None:
    if heard := list(table_registry.heard):
        table_registry.heard.clear()
        await database_sync_to_async(attendance.note_heard, thread_sensitive=False)(heard)


def _open_clients_of(person: Person) -> list[Client]:
    return [client for client in _clients.get(person, ()) if not client.is_over]
