"""daphne's WebSocket, made cheaper for many small messages, and smaller for the few large ones."""

from contextlib import suppress
from typing import Any

from autobahn.websocket.compress import PerMessageDeflateOffer, PerMessageDeflateOfferAccept
from daphne.ws_protocol import WebSocketProtocol

from classroom.live.incoming import LARGEST_FRAME
from classroom.server import frames

# Packing a shorter message would cost more than it saves.
LARGEST_UNPACKED = 1900
# Enough for the longest message, and quicker to set up than zlib's usual 256 KB.
WINDOW_BITS = 13


class QuickSocket(WebSocketProtocol):  # type: ignore[misc]
    def serverSend(self, content: Any, binary: bool = False) -> None:  # noqa: N802
        payload = content if binary else content.encode()
        if binary or self.state != self.STATE_OPEN:
            self.sendMessage(payload, binary, doNotCompress=True)
        elif len(payload) > LARGEST_UNPACKED and self._perMessageCompress:
            payload = frames.packed(payload, self._perMessageCompress.server_max_window_bits)
            self.sendData(frames.text_frame(payload, is_packed=True))
        else:
            self.sendData(frames.text_frame(payload))

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        may_be_packed = self._perMessageCompress is not None
        if self._is_at_rest() and (text := frames.short_text_in(data, may_be_packed=may_be_packed)):
            super().onMessage(text, False)
        else:
            # autobahn's own would first colour a line for a log that is switched off.
            self._dataReceived(data)

    def _is_at_rest(self) -> bool:
        """Between two messages, with no answer to a ping awaited."""
        return self.state == self.STATE_OPEN and not (
            self.data or self.current_frame or self.inside_message or self.autoPingTimeoutCall
        )

    def onMessage(self, payload: bytes, is_binary: bool) -> None:  # noqa: N802
        if self._perMessageCompress:
            # Each socket would keep its own, for a message now and then.
            self._perMessageCompress._decompressor = None
        # A packed message that is only a little too large is cut to the limit, and not refused.
        if self._isMessageCompressed and len(payload) == self.maxMessagePayloadSize:
            self.dropConnection(abort=True)
        else:
            super().onMessage(payload, is_binary)

    def connectionLost(self, reason: Any) -> None:  # noqa: N802
        super().connectionLost(reason)
        # It has been resolved with this socket, which is a cycle.
        self.is_closed = None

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
                # Older versions of autobahn apply the socket's own limit only before unpacking.
                max_message_size=LARGEST_FRAME,
            )
    return None
