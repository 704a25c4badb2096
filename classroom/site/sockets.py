"""daphne's WebSocket, made cheaper for many small messages, and smaller for the few large ones."""

from contextlib import suppress
from typing import Any

from autobahn.websocket.compress import PerMessageDeflateOffer, PerMessageDeflateOfferAccept
from daphne.ws_protocol import WebSocketProtocol

# Packing a shorter message would cost more than it saves.
LARGEST_UNPACKED = 1900
# The least that zlib takes. Each socket keeps a window of this size for what it is sent.
BROWSERS_WINDOW_BITS = 9


class QuickSocket(WebSocketProtocol):  # type: ignore[misc]
    def serverSend(self, content: Any, binary: bool = False) -> None:  # noqa: N802
        payload = content if binary else content.encode()
        self.sendMessage(payload, binary, doNotCompress=len(payload) <= LARGEST_UNPACKED)
        if self._perMessageCompress:
            # Each socket would keep 256 KB, for a message now and then.
            self._perMessageCompress._compressor = None

    def onMessage(self, payload: bytes, is_binary: bool) -> None:  # noqa: N802
        # A packed message that is only a little too large is cut to the limit, and not refused.
        if self._isMessageCompressed and len(payload) == self.maxMessagePayloadSize:
            self.dropConnection(abort=True)
        else:
            super().onMessage(payload, is_binary)

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:  # noqa: N802
        """Twisted would first ask the system whether there is room. There nearly always is."""
        transport = self.transport
        if transport.connected and not (transport.dataBuffer or transport._tempDataLen):
            # After an error, Twisted's own attempt finds out what went wrong.
            with suppress(OSError):
                data = data[transport.getHandle().send(data) :]
        if data:
            super().sendData(data, sync, chopsize)


def use_on(factory: Any) -> None:
    factory.protocol = QuickSocket
    factory.setProtocolOptions(perMessageCompressionAccept=_accept_deflate)


def _accept_deflate(offers: list[Any]) -> Any:
    for offer in offers:
        if isinstance(offer, PerMessageDeflateOffer):
            bits = BROWSERS_WINDOW_BITS if offer.accept_max_window_bits else 0
            return PerMessageDeflateOfferAccept(offer, request_max_window_bits=bits)
    return None
