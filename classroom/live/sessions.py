"""Does for many connections at once what Django's middleware does for a request."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone

from classroom.roster.access import Person, people_in


class FetchedSession(SessionStore):
    """One whose row has been read already."""

    def __init__(self, session_key: str | None = None, session_data: str = "") -> None:
        super().__init__(session_key)
        self.session_data = session_data

    def load(self) -> dict[str, Any]:
        return dict(_decoded(self.session_data)) if self.session_data else {}


@lru_cache(maxsize=2048)
def _decoded(session_data: str) -> dict[str, Any]:
    """Checking the signature again would be half of the cost of a check."""
    return SessionStore().decode(session_data)


def people_with(session_keys: Sequence[str | None]) -> list[Person | None]:
    """The sessions are read afresh, since one that is kept in memory never sees a log-out."""
    current = Session.objects.filter(pk__in=session_keys, expire_date__gt=timezone.now())
    data: dict[str | None, str] = dict(current.values_list("pk", "session_data"))
    return people_in([_request(FetchedSession(key, data.get(key, ""))) for key in session_keys])


def _request(session: SessionStore) -> HttpRequest:
    request = HttpRequest()
    request.session = session
    request.user = auth.get_user(request)
    return request
