"""Passes a request of the HTTP fallback to the process that has its mailbox."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import count

from classroom.live.cluster.messages import Message, Request, Response

Handler = Callable[[bytes], Awaitable[bytes]]


class Relay:
    def __init__(self, name: str, send: Callable[[str, Message], None], handler: Handler) -> None:
        self._name, self._send, self._handler = name, send, handler
        self._ids = count()
        self._pending: dict[int, tuple[str, asyncio.Future[bytes | None]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def awaited_processes(self) -> set[str]:
        return {process for process, _response in self._pending.values()}

    async def ask(self, process: str, body: bytes, seconds: float) -> bytes | None:
        """None where the process is gone, or does not answer in time."""
        request = Request(next(self._ids), self._name, body)
        response = asyncio.get_running_loop().create_future()
        self._pending[request.id] = process, response
        self._send(process, request)
        try:
            return await asyncio.wait_for(response, seconds)
        except TimeoutError:
            return None
        finally:
            del self._pending[request.id]

    def give_up(self, processes: set[str]) -> None:
        for process, response in self._pending.values():
            if process in processes and not response.done():
                response.set_result(None)

    def receive(self, message: Request | Response) -> None:
        if isinstance(message, Request):
            task = asyncio.create_task(self._respond(message))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        elif (pending := self._pending.get(message.id)) and not pending[1].done():
            pending[1].set_result(message.body)

    async def _respond(self, request: Request) -> None:
        self._send(request.sender, Response(request.id, await self._handler(request.body)))
