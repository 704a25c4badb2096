"""A line to a table over a WebSocket."""

from typing import Any

from autobahn.exception import Disconnected
from channels.generic.websocket import AsyncWebsocketConsumer

from classroom.live import connections
from classroom.live.caller import caller_in
from classroom.live.client import Visit
from classroom.live.closing import Close


class Nowhere(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Channels would answer an unknown address with an error in the log."""

    async def connect(self) -> None:
        await self.close()


class TableConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    visit: Visit | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop makes a task, and visits the database thread, for every message."""
        self.base_send = send
        try:
            await receive()
            await self.accept()
            self.visit = await connections.let_in(self, caller_in(scope))
            while (message := await receive())["type"] == "websocket.receive":
                if self.visit:
                    await self.visit.receive(message.get("text") or "")
        finally:
            if self.visit:
                self.visit.leave()
                self.visit = None

    async def deliver(self, text: str) -> None:
        try:
            await self.base_send({"type": "websocket.send", "text": text})
        except Disconnected:
            # The browser has begun to close, and daphne has yet to say so.
            if self.visit:
                self.visit.leave()

    async def hang_up(self, why: Close) -> None:
        await self.close(why.value)
