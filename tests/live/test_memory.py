"""A table is freed when its last client leaves, without waiting for a full collection."""

import asyncio
import gc
import json
import weakref

import pytest
from channels.routing import URLRouter

from classroom.live import connections, table_registry
from classroom.live.routes import routes
from tests.tables import seat_a_class, session_cookie


async def connect_and_leave(match, cookie):
    inbox, outbox = asyncio.Queue(), asyncio.Queue()
    scope = {
        "type": "websocket",
        "path": f"/table/{match.pk}/socket",
        "query_string": b"",
        "headers": [(b"cookie", "=".join(cookie).encode())],
    }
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
