"""A poll, and the answer that a shortcut gives it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeAlias

from django.contrib.sessions.backends.db import SessionStore

Answer: TypeAlias = dict[str, Any] | None
"""JSON, or `NOTHING_NEW`. None leaves the request to Django."""

NOTHING_NEW: Answer = {}


@dataclass(frozen=True)
class Poll:
    session_key: str
    seen: str | None
    """What the page says that it shows."""
    language: str


@lru_cache(maxsize=2048)
def session_in(session_data: str) -> dict[str, Any]:
    """The row is read for every poll. Only the check of its signature is saved."""
    return SessionStore().decode(session_data)
