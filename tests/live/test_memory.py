"""A table is freed when its last client leaves, without waiting for a full collection."""

import asyncio
import gc
import json
import weakref

import pytest
from autobahn.exception import Disconnected
from channels.routing import URLRouter

from classroom.live import connections, table_registry
from classroom.live.routes import routes
from tests.tables import seat_a_class, session_cookie


def scope_of(match, cookie):
    return {
        "type": "websocket",
        "path": f"/table/{match.pk}/socket",
        "query_string": b"",
        "headers": [(b"cookie", "=".join(cookie).encode())],
    }


async def connect_and_leave(match, cookie):
    inbox, outbox, scope = asyncio.Queue(), asyncio.Queue(), scope_of(match, cookie)
    inbox.put_nowait({"type": "websocket.connect"})
    socket = asyncio.create_task(URLRouter(routes)(scope, inbox.get, outbox.put))
    await outbox.get()
    assert json.loads((await outbox.get())["text"])["type"] == "view"
    gone = asyncio.Event()
    weakref.finalize(
        table_registry._tables[match.pk], asyncio.get_running_loop().call_soon_threadsafe, gone.set
    )
    inbox.put_nowait({"type": "websocket.disconnect", "code": 1000})
    await socket
    await connections.close_unauthorized()
    await gone.wait()


@pytest.mark.sqlite
def test_a_table_that_everyone_has_left_is_freed(transactional_db, monkeypatch):
    monkeypatch.setattr(table_registry, "SECONDS_EMPTY", 0)
    match, pupils = seat_a_class(2)
    cookie = session_cookie(pupils[0])
    gc.disable()
    try:
        asyncio.run(asyncio.wait_for(connect_and_leave(match, cookie), 20))
    finally:
        gc.enable()
    assert match.pk not in table_registry._tables


@pytest.mark.sqlite
def test_a_socket_that_is_closing_leaves_its_table_at_the_first_failed_send(
    transactional_db, monkeypatch
):
    monkeypatch.setattr(table_registry, "SECONDS_EMPTY", 0)
    match, pupils = seat_a_class(2)
    scope = scope_of(match, session_cookie(pupils[0]))

    async def connect_while_closing():
        inbox, has_failed = asyncio.Queue(), asyncio.Event()

        async def send(message):
            if message["type"] == "websocket.send":
                has_failed.set()
                raise Disconnected

        inbox.put_nowait({"type": "websocket.connect"})
        socket = asyncio.create_task(URLRouter(routes)(scope, inbox.get, send))
        await has_failed.wait()
        while match.pk in table_registry._tables:
            await asyncio.sleep(0.01)
        assert not socket.done()
        inbox.put_nowait({"type": "websocket.disconnect", "code": 1006})
        await socket
        await connections.close_unauthorized()

    asyncio.run(asyncio.wait_for(connect_while_closing(), 20))
