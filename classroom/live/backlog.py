"""daphne's send never waits, so what a stalled device has not read would pile up without end."""

import socket
from typing import Any

LARGEST_BACKLOG = 256 * 1024
IN_THE_KERNEL = 64 * 1024


class CutOff:
    """Twisted asks a transport's producer to pause when the buffer is full. This one hangs up."""

    def __init__(self, transport: Any) -> None:
        self._transport = transport

    def pauseProducing(self) -> None:  # noqa: N802 - Twisted's names
        self._transport.abortConnection()

    def resumeProducing(self) -> None:  # noqa: N802
        pass

    def stopProducing(self) -> None:  # noqa: N802
        pass


def bound(transport: Any) -> None:
    """A device that is cut off gets a snapshot when it returns, which is less than it missed."""
    transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, IN_THE_KERNEL)
    transport.bufferSize = LARGEST_BACKLOG
    transport.unregisterProducer()
    transport.registerProducer(CutOff(transport), streaming=True)
