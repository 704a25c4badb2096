"""Why the server closes a connection."""

from enum import IntEnum


class CloseCode(IntEnum):
    """The browser comes back by itself after a code below 4400."""

    FAULT = 4000
    LOST = 4001
    FLOOD = 4002
    NOT_LOGGED_IN = 4401
    WRONG_ORIGIN = 4403
    NO_SEAT = 4404
    TOO_MANY = 4409
