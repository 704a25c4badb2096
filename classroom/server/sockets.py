"""Two things that daphne has no option for: compression, and a limit on what waits to be sent."""

from typing import Any

from autobahn.websocket.compress import PerMessageDeflateOffer, PerMessageDeflateOfferAccept
from daphne.ws_protocol import WebSocketProtocol

from classroom.live import backlog
from classroom.live.incoming import LARGEST_FRAME

# Compressing a shorter message would cost more than it saves.
LARGEST_UNCOMPRESSED = 1900
# Each socket keeps a compressor. These make it about 15 KB, where zlib's defaults take 256.
WINDOW_BITS, MEMORY_LEVEL = 11, 1


class Socket(WebSocketProtocol):  # type: ignore[misc]
    """The methods are those of autobahn's `IWebSocketChannel`."""

    def onOpen(self) -> None:  # noqa: N802
        super().onOpen()
        backlog.bound(self.transport)

    def onMessageBegin(self, isBinary: bool) -> None:  # noqa: N802, N803
        super().onMessageBegin(isBinary)
        self._decompressed_bytes = 0

    def onMessageFrameData(self, payload: bytes) -> None:  # noqa: N802
        """A Mac's autobahn limits each piece that it decompresses, but not their sum."""
        self._decompressed_bytes += len(payload)
        if self._decompressed_bytes >= LARGEST_FRAME:
            self.dropConnection(abort=True)
        else:
            super().onMessageFrameData(payload)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:  # noqa: N802, N803
        # autobahn still ends the message that the connection was dropped for.
        if self._decompressed_bytes < LARGEST_FRAME:
            super().onMessage(payload, isBinary)

    def sendMessage(self, payload: bytes, isBinary: bool = False) -> None:  # noqa: N802, N803
        super().sendMessage(payload, isBinary, doNotCompress=len(payload) <= LARGEST_UNCOMPRESSED)


def configure(factory: Any) -> None:
    factory.protocol = Socket
    factory.setProtocolOptions(perMessageCompressionAccept=_accept_deflate)


def _accept_deflate(offers: list[Any]) -> Any:
    """Only from browsers that offer to limit their window, as Chromium does.

    Safari does not, and several of its versions are reported to drop compressed sockets.
    """
    for offer in offers:
        if isinstance(offer, PerMessageDeflateOffer) and offer.accept_max_window_bits:
            return PerMessageDeflateOfferAccept(
                offer,
                request_max_window_bits=WINDOW_BITS,
                window_bits=min(offer.request_max_window_bits or WINDOW_BITS, WINDOW_BITS),
                mem_level=MEMORY_LEVEL,
                max_message_size=LARGEST_FRAME,
            )
    return None
