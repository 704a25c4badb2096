"""A poll, and the answers that a shortcut gives it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeAlias

from django.contrib.sessions.backends.db import SessionStore

Answers: TypeAlias = Iterator[dict[str, Any]]
"""As JSON: one now, and for a stream one each round. With none, the request is left to Django."""

NOTHING_NEW: dict[str, Any] = {}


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
