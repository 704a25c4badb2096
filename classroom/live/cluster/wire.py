"""Messages between processes, over the channel layer. Any may be lost, and none is waited for."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from channels.layers import DEFAULT_CHANNEL_LAYER, channel_layers

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_PROBES = 0.5
PROBES_BEFORE_RECONNECTING = 4
SECONDS_OF_PATIENCE = 2


class Probe(msgspec.Struct, tag=True):
    """To oneself."""


class Advanced(msgspec.Struct, tag=True):
    match_id: int
    length: int


class Changed(msgspec.Struct, tag=True):
    match_id: int


class Question(msgspec.Struct, tag=True):
    id: int
    asker: str
    body: bytes


class Answer(msgspec.Struct, tag=True):
    id: int
    body: bytes


Message = Probe | Advanced | Changed | Question | Answer
_decoder: msgspec.msgpack.Decoder[list[Message]] = msgspec.msgpack.Decoder(list[Message])


def pack(messages: list[Message]) -> bytes:
    return msgspec.msgpack.encode(messages)


def unpack(body: bytes) -> list[Message]:
    return _decoder.decode(body)


class Wire:
    """The layer does not say when its subscription is lost, so the wire listens for its echo."""

    def __init__(self, process: str, receive: Callable[[Message], None]) -> None:
        self.hears = False
        self._process, self._receive = process, receive
        self._outbox: defaultdict[str, list[Message]] = defaultdict(list)
        self._has_post = asyncio.Event()
        self._unanswered = 0
        self._has_heard = False

    def send(self, process: str, message: Message) -> None:
        if self.hears:
            self._post(process, message)

    async def run(self) -> None:
        if DEFAULT_CHANNEL_LAYER not in channel_layers:
            return
        layer, failures = channel_layers.make_backend(DEFAULT_CHANNEL_LAYER), 0
        while True:
            self._unanswered, self._has_heard = 0, False
            jobs = (self._listen(layer), self._deliver(layer), self._probe())
            tasks = [asyncio.create_task(job) for job in jobs]
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            self.hears = False
            self._outbox.clear()
            failures = 1 if self._has_heard else failures + 1
            if failures == 2:
                logger.error("Redis does not answer. Play goes on without it, a little slower")
            if not await _hang_up(layer, tasks):
                layer = channel_layers.make_backend(DEFAULT_CHANNEL_LAYER)
            await asyncio.sleep(SECONDS_BETWEEN_PROBES)

    def _post(self, process: str, message: Message) -> None:
        self._outbox[process].append(message)
        self._has_post.set()

    async def _listen(self, layer: Any) -> None:
        while True:
            for message in unpack((await layer.receive(_channel(layer, self._process)))["body"]):
                if isinstance(message, Probe):
                    self._unanswered, self._has_heard, self.hears = 0, True, True
                else:
                    self._receive(message)

    async def _deliver(self, layer: Any) -> None:
        while await self._has_post.wait():
            self._has_post.clear()
            outbox, self._outbox = self._outbox, defaultdict(list)
            for process, messages in outbox.items():
                await layer.send(_channel(layer, process), {"type": "post", "body": pack(messages)})

    async def _probe(self) -> None:
        """It counts probes and not seconds, so that a busy process does not blame Redis."""
        while self._unanswered < PROBES_BEFORE_RECONNECTING:
            self.hears &= not self._unanswered
            self._unanswered += 1
            self._post(self._process, Probe())
            await asyncio.sleep(SECONDS_BETWEEN_PROBES)


def _channel(layer: Any, process: str) -> str:
    return f"{layer.prefix}.{process}"


async def _hang_up(layer: Any, tasks: list[asyncio.Task[None]]) -> bool:
    """Whether the layer can be used again."""
    # Begun first, or a cancelled listener would try to unsubscribe from a Redis that is gone.
    flushing = asyncio.create_task(layer.flush())
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    with suppress(Exception):
        await asyncio.wait_for(flushing, SECONDS_OF_PATIENCE)
        return True
    return False
