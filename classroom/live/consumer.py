"""A connection to a table over a WebSocket."""

from typing import Any

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer

from classroom.live import connections
from classroom.live.client import Client
from classroom.live.close_codes import CloseCode
from classroom.live.handshake import handshake_in


class NotFoundConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Channels would answer an unknown address with an error in the log."""

    channel_layer_alias = None

    async def connect(self) -> None:
        await self.close()


class TableConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    # A table calls its clients directly.
    channel_layer_alias = None
    client: Client | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels calls `disconnect` only when no handler has raised."""
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._leave()

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Channels would first wait for the database thread, at every move and every ping."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        await self.accept()
        self.client = await connections.connect(self, handshake_in(self.scope))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.client:
            await self.client.receive(text_data or "")

    async def disconnect(self, code: int) -> None:
        self._leave()

    async def send_text(self, text: str) -> None:
        try:
            await self.send(text)
        except Disconnected:
            # The browser has begun to close, and daphne has yet to say so.
            self._leave()

    async def close_with(self, why: CloseCode) -> None:
        await self.close(why.value)

    def _leave(self) -> None:
        if self.client:
            self.client.leave()
            self.client = None
