"""daphne's WebSocket, made cheaper for many small messages, and smaller for the few large ones."""

from contextlib import suppress
from struct import Struct
from typing import Any

from autobahn.websocket.compress import PerMessageDeflateOffer, PerMessageDeflateOfferAccept
from daphne.ws_protocol import WebSocketProtocol

from classroom.play.live.incoming import LARGEST_FRAME

# Packing a shorter message would cost more than it saves.
LARGEST_UNPACKED = 1900
# Enough for the longest message, and quicker to set up than zlib's usual 256 KB.
WINDOW_BITS, MEMORY_LEVEL = 13, 5
# The two headers of RFC 6455 that nearly every message has. autobahn takes long to make them.
WHOLE_TEXT, SHORT_FRAME, LONGER_FRAME = 0x81, Struct("!BB"), Struct("!BBH")


class QuickSocket(WebSocketProtocol):  # type: ignore[misc]
    def serverSend(self, content: Any, binary: bool = False) -> None:  # noqa: N802
        payload = content if binary else content.encode()
        if binary or len(payload) > LARGEST_UNPACKED or self.state != self.STATE_OPEN:
            self._send_packed(payload, binary)
        elif len(payload) < 126:
            self.sendData(SHORT_FRAME.pack(WHOLE_TEXT, len(payload)) + payload)
        else:
            self.sendData(LONGER_FRAME.pack(WHOLE_TEXT, 126, len(payload)) + payload)

    def _send_packed(self, payload: bytes, binary: bool) -> None:
        self.sendMessage(payload, binary)
        if self._perMessageCompress:
            # Each socket would keep its own, for a message now and then.
            self._perMessageCompress._compressor = None

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        """autobahn would first colour a line for a log that is switched off."""
        self._dataReceived(data)

    def onMessage(self, payload: bytes, is_binary: bool) -> None:  # noqa: N802
        if self._perMessageCompress:
            self._perMessageCompress._decompressor = None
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
    """Only from browsers that offer to limit their window, as Chromium does.

    Safari does not, and several of its versions are reported to break off packed sockets.
    """
    for offer in offers:
        if isinstance(offer, PerMessageDeflateOffer) and offer.accept_max_window_bits:
            return PerMessageDeflateOfferAccept(
                offer,
                request_no_context_takeover=True,
                window_bits=min(offer.request_max_window_bits or WINDOW_BITS, WINDOW_BITS),
                mem_level=MEMORY_LEVEL,
                # Older versions of autobahn apply the socket's own limit only before unpacking.
                max_message_size=LARGEST_FRAME,
            )
    return None
