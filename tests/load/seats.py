"""The four sockets of a table, and when the last of them has been told of a move."""

import asyncio
import time
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

SEATS = 4
EVERYONE = range(SEATS)


class Seats:
    """`hear(seat, text)` says whether a message is the news that the seat waits for."""

    def __init__(self, hear):
        self._hear = hear
        self.sockets, self._listeners = [], []
        self._untold, self._all_told = set(), None

    def add(self, socket):
        self._listeners.append(asyncio.create_task(self._listen(len(self.sockets), socket)))
        self.sockets.append(socket)

    def expect_news(self, seats=EVERYONE):
        """Gives the future time at which the last of the seats has it."""
        self._untold = set(seats)
        self._all_told = asyncio.get_running_loop().create_future()
        return self._all_told

    async def tell_all(self, seat, text, seats=EVERYONE):
        """Gives the seconds that it took."""
        all_told, sent = self.expect_news(seats), time.perf_counter()
        await self.sockets[seat].send(text)
        told = await all_told
        return told and told - sent

    def stop_waiting(self):
        self._untold = set()
        self._all_told.set_result(None)

    async def close(self):
        await asyncio.gather(*(socket.close() for socket in self.sockets))
        await asyncio.gather(*self._listeners)
        self.sockets, self._listeners = [], []

    async def _listen(self, seat, socket):
        try:
            with suppress(ConnectionClosed):
                async for text in socket:
                    if self._hear(seat, text) and seat in self._untold:
                        self._untold.remove(seat)
                        if not self._untold:
                            self._all_told.set_result(time.perf_counter())
            assert not self._untold, f"a socket was closed with {socket.close_code}"
        except Exception as fault:
            if self._all_told.cancelled():
                return
            if self._all_told.done():
                raise
            self._all_told.set_exception(fault)
