"""Lets browsers in to their tables, and shows out those who may no longer be there."""

import logging
from collections import defaultdict

from channels.db import database_sync_to_async

from classroom.live.authorization import authorize, recheck
from classroom.live.client import Client, Transport
from classroom.live.close_codes import CloseCode
from classroom.live.handshake import Handshake
from classroom.roster.access import Person

logger = logging.getLogger(__name__)

CONNECTIONS_EACH = 8

_clients: defaultdict[Person, list[Client]] = defaultdict(list)


async def connect(transport: Transport, handshake: Handshake) -> Client | None:
    """Whoever is not let in is hung up on."""
    try:
        authorization = await database_sync_to_async(authorize)(handshake)
        client = (
            authorization
            if isinstance(authorization, CloseCode)
            else Client(transport, authorization)
        )
    except Exception:
        logger.exception("A table could not be opened")
        client = CloseCode.FAULT
    if isinstance(client, CloseCode):
        await transport.close_with(client)
        return None
    person = client.person
    own = _clients[person] = [*_still_open(_clients[person]), client]
    # The newcomer stays, or dead lines from a bad network would lock their owner out.
    if len(own) > CONNECTIONS_EACH:
        await min(own, key=lambda other: other.heard).end(CloseCode.TOO_MANY)
    return client


def count_people() -> int:
    return len(_clients)


async def close_unauthorized() -> None:
    """It asks the database, so it sees every way in which a login or a seat can be lost."""
    for person, own in list(_clients.items()):
        own[:] = _still_open(own)
        if not own:
            del _clients[person]
    if clients := [client for own in _clients.values() for client in own]:
        reasons = await database_sync_to_async(recheck)([one.authorization for one in clients])
        for client, why in zip(clients, reasons, strict=True):
            if why:
                await client.end(why)


def _still_open(clients: list[Client]) -> list[Client]:
    return [client for client in clients if not client.is_over]
