"""What a browser may send, and how much of it."""

import time
from typing import Annotated, Any

import msgspec

from games.engine.match import UNREADABLE
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

# Far above any move. A larger message closes the socket before it is read into memory.
LARGEST_FRAME = 64 * 1024
LONGEST_MESSAGE = 4096
LONGEST_PREVIEW = 200
MESSAGES_A_SECOND, BURST = 20, 60
# Beyond this even the refusals cost too much, and the connection is closed.
FLOOD_A_SECOND, FLOOD_BURST = 100, 1000
TOO_LONG = Message(_("That is too long to send."))
TOO_FAST = Message(_("Too many moves at once. Wait a moment."))


class Ping(msgspec.Struct, tag="ping"):
    pass


class Preview(msgspec.Struct, tag="preview"):
    """An answer that is being typed, to be sent back typeset."""

    text: str


class Back(msgspec.Struct, tag="back"):
    """A pupil takes their seat back from a bot."""


class MoveMessage(msgspec.Struct, tag="move", forbid_unknown_fields=True):
    id: Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_-]{1,40}\Z")]
    seen: int
    move: dict[str, Any]


Incoming = Ping | Preview | Back | MoveMessage
_decoder: msgspec.json.Decoder[Incoming] = msgspec.json.Decoder(Incoming)


def read(text: str) -> Incoming:
    if len(text) > LONGEST_MESSAGE:
        raise Refusal("too-long", TOO_LONG)
    try:
        return _decoder.decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise Refusal("unreadable", UNREADABLE) from None


class TokenBucket:
    """A rate limit: each message takes a token, and tokens come back at a steady rate."""

    def __init__(self, a_second: int, burst: int) -> None:
        self._a_second, self._burst = a_second, burst
        self._left, self._counted = float(burst), time.monotonic()

    @property
    def left(self) -> float:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted) * self._a_second)
        self._counted = now
        return self._left

    def take(self) -> bool:
        if self.left < 1:
            return False
        self._left -= 1
        return True

    def spend(self, amount: float) -> None:
        """For what is done already, so it may leave a debt."""
        self._left = self.left - amount
