"""The floor: a bare Channels consumer on daphne that relays a message to its table's sockets."""

from collections import defaultdict

from channels.generic.websocket import AsyncWebsocketConsumer
from daphne.server import Server
from django.conf import settings

tables = defaultdict(list)


class Relay(AsyncWebsocketConsumer):
    async def connect(self):
        await self.accept()
        tables[self.scope["path"]].append(self)

    async def receive(self, text_data):
        for socket in tables[self.scope["path"]]:
            await socket.send(text_data)


if __name__ == "__main__":
    settings.configure()
    server = Server(
        Relay.as_asgi(),
        endpoints=["tcp:port=0:interface=127.0.0.1:backlog=1024"],
        # Its sockets lie idle while Kortlek is measured, and pings would count against it.
        ping_interval=24 * 60 * 60,
        ready_callable=lambda: print(server.listening_addresses[0][1], flush=True),
    )
    server.run()
