"""A request for a plain HTTP line is passed to the process that holds the line."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import count
from typing import Protocol

from classroom.live.cluster.wire import Answer, Message, Question

SECONDS_BETWEEN_LOOKS = 0.25
# After a restart of the database, each process is missing until its next heartbeat.
LOOKS_WHILE_MISSING = 10

Answerer = Callable[[bytes], Awaitable[bytes]]


class Post(Protocol):
    name: str

    def knows(self, process: str) -> bool: ...

    def is_wired_to(self, process: str) -> bool: ...

    def send(self, process: str, message: Message) -> None: ...


class Relay:
    """A question may arrive twice, as the browser's own requests may."""

    def __init__(self, post: Post, answerer: Answerer) -> None:
        self._post, self._answerer = post, answerer
        self._ids = count()
        self._open: dict[int, asyncio.Future[bytes]] = {}
        self._answering: set[asyncio.Task[None]] = set()

    async def ask(self, process: str, body: bytes, seconds: float) -> bytes | None:
        """None where the process is gone, or does not answer in time."""
        post, question = self._post, Question(next(self._ids), self._post.name, body)
        answer = self._open[question.id] = asyncio.get_running_loop().create_future()
        ways_tried, missing = set(), 0
        try:
            for _look in range(round(seconds / SECONDS_BETWEEN_LOOKS)):
                is_wired = post.is_wired_to(process)
                if is_wired not in ways_tried and (is_wired or post.knows(process)):
                    ways_tried.add(is_wired)
                    post.send(process, question)
                await asyncio.wait([answer], timeout=SECONDS_BETWEEN_LOOKS)
                missing = 0 if post.knows(process) else missing + 1
                if answer.done() or missing == LOOKS_WHILE_MISSING:
                    break
            return answer.result() if answer.done() else None
        finally:
            del self._open[question.id]

    def receive(self, message: Question | Answer) -> None:
        if isinstance(message, Question):
            task = asyncio.create_task(self._answer(message))
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)
        elif (answer := self._open.get(message.id)) and not answer.done():
            answer.set_result(message.body)

    async def _answer(self, question: Question) -> None:
        self._post.send(question.asker, Answer(question.id, await self._answerer(question.body)))
