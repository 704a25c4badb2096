"""A bad network, on loopback, in front of a test's own server.

It works on whole messages: the frames of a socket, and the requests of the HTTP fallback.
"""

import asyncio
import re
import threading
from collections import Counter
from contextlib import suppress
from random import Random

TEXT_FRAME = 0x81
LONGEST_DELAY = 0.4
GONE = (OSError, asyncio.IncompleteReadError)


class Proxy:
    def __init__(self, server, *, seed=0, faults=0.0):
        """`faults` is the chance of each of: drop, delay and repeat."""
        self.sockets = "pass"
        """Or `refuse`, or `swallow`: open them, and pass on nothing that the browser sends."""
        self.is_down = False
        self.done = Counter()
        self._server, self._chance, self._faults = server, Random(seed), faults
        self._era = 0
        # asyncio holds a task only weakly, and a silenced one waits on nothing that it holds.
        self._serving = set()

    def __enter__(self):
        ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._listen(ready)))
        self._thread.start()
        ready.wait()
        return self

    def __exit__(self, *exception):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def silence(self):
        """Every connection that is open now stays open, and carries nothing ever again."""
        self._era += 1

    async def _listen(self, ready):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = listener.sockets[0].getsockname()[1]
        ready.set()
        await self._stop.wait()
        listener.close()

    async def _serve(self, reader, writer):
        self._serving.add(task := asyncio.current_task())
        task.add_done_callback(self._serving.discard)
        try:
            with suppress(*GONE, asyncio.CancelledError):
                head = await reader.readuntil(b"\r\n\r\n")
                era = -1 if self.is_down else self._era
                if era == self._era:
                    is_socket = b"upgrade: websocket" in head.lower()
                    await (self._socket if is_socket else self._request)(head, reader, writer, era)
                if era != self._era:
                    await reader.read()
        finally:
            writer.close()

    async def _request(self, head, reader, writer, era):
        length = re.search(rb"content-length: (\d+)", head.lower())
        body = await reader.readexactly(int(length[1])) if length else b""
        request = re.sub(rb"(?i)connection: .*\r\n", b"", head[:-2])
        request += b"Connection: close\r\n\r\n" + body
        is_poll = b"/poll" in head.partition(b"\r\n")[0]
        self.done["polls"] += is_poll
        answer = b""
        for _ in range(await self._copies() if is_poll else 1):
            answer = await self._ask(request)
        if answer and (not is_poll or await self._copies()) and era == self._era:
            writer.write(answer)
            await writer.drain()

    async def _ask(self, request):
        reader, writer = await asyncio.open_connection("127.0.0.1", self._server.port)
        try:
            writer.write(request)
            return await reader.read()
        finally:
            writer.close()

    async def _socket(self, head, reader, writer, era):
        if self.sockets == "refuse":
            writer.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
            return
        is_swallowed = self.sockets == "swallow"
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server.port)
        pipes = []
        try:
            to_server.write(head)
            writer.write(await from_server.readuntil(b"\r\n\r\n"))
            self.done["sockets"] += 1
            pipes.append(asyncio.create_task(self._pipe(from_server, writer, era)))
            up = self._pipe(reader, to_server, -1 if is_swallowed else era)
            pipes.append(asyncio.create_task(up))
            await asyncio.wait(pipes, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for pipe in pipes:
                pipe.cancel()
            to_server.close()

    async def _pipe(self, reader, writer, era):
        with suppress(*GONE):
            while frame := await _read_frame(reader):
                copies = await self._copies() if frame[0] == TEXT_FRAME else 1
                if era == self._era and not writer.is_closing():
                    writer.write(frame * copies)

    async def _copies(self):
        """How many times a message gets through, after any delay."""
        weights = [self._faults] * 3 + [1 - 3 * self._faults]
        [fate] = self._chance.choices(["dropped", "delayed", "repeated", "passed"], weights)
        self.done[fate] += 1
        if fate == "delayed":
            await asyncio.sleep(self._chance.uniform(0, LONGEST_DELAY))
        return {"dropped": 0, "repeated": 2}.get(fate, 1)


async def _read_frame(reader):
    head = await reader.readexactly(2)
    length, mask = head[1] & 0x7F, 4 * (head[1] >> 7)
    extended = await reader.readexactly({126: 2, 127: 8}.get(length, 0))
    length = int.from_bytes(extended) if extended else length
    return head + extended + await reader.readexactly(mask + length)
