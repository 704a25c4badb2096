"""A connection to a table over a WebSocket.

These are plain ASGI applications. Channels' consumer classes would start a task, and wait for the
database thread, at every move and every ping.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from autobahn.exception import Disconnected

from classroom.live import connections
from classroom.live.client import Client
from classroom.live.close_codes import CloseCode
from classroom.live.handshake import handshake_in

Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]


class SocketTransport:
    def __init__(self, send: Send) -> None:
        self._send = send
        self.client: Client | None = None

    async def send_text(self, text: str) -> None:
        try:
            await self._send({"type": "websocket.send", "text": text})
        except Disconnected:
            # The browser has begun to close, which daphne has yet to say.
            if self.client:
                self.client.leave()

    async def close_with(self, why: CloseCode) -> None:
        await self._send({"type": "websocket.close", "code": why.value})


async def table_consumer(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    transport = SocketTransport(send)
    client = transport.client = await connections.connect(transport, handshake_in(scope))
    try:
        while (message := await receive())["type"] == "websocket.receive":
            if client:
                await client.receive(message.get("text") or "")
    finally:
        if client:
            client.leave()
            # They refer to each other, and would wait for the garbage collector.
            transport.client = None


async def not_found(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    """The router would answer an unknown address with an error in the log."""
    await receive()
    await send({"type": "websocket.close"})
