"""What a session says of a login that the server ends when it is left. See `roster/left_logins`."""

import time
from typing import TypedDict

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest

KEY = "shared"


class Times(TypedDict):
    began: float
    # When a page of the login was last heard from, and when someone last did something there.
    heard: float
    used: float


def mark(session: SessionBase) -> None:
    now = time.time()
    session[KEY] = Times(began=now, heard=now, used=now)
    session.set_expiry(0)


def times_in(session: SessionBase) -> Times | None:
    """None on a teacher's own device."""
    return session.get(KEY)


def is_said_to_be_own(request: HttpRequest) -> bool:
    return "own_device" in request.POST
