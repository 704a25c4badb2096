"""What a request to connect to a table says of who is asking, over either transport."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qs

from django.conf import settings
from django.http import parse_cookie

from classroom.accounts import transport


@dataclass(frozen=True)
class Handshake:
    session_key: str | None
    is_from_own_page: bool
    is_private: bool
    """Whether it may carry a teacher's full login."""
    language: str
    route: dict[str, int]
    shown_seat: str | None
    """The seat that the page was made for."""

    @property
    def is_player(self) -> bool:
        return "match_id" in self.route


def handshake_in(scope: dict[str, Any]) -> Handshake:
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    query = {name: values[0] for name, values in parse_qs(scope["query_string"].decode()).items()}
    language = query.get("language", "")
    return Handshake(
        session_key=parse_cookie(headers.get(b"cookie", "")).get(settings.SESSION_COOKIE_NAME),
        is_from_own_page=_is_own(headers.get(b"origin"), headers.get(b"host")),
        is_private=transport.is_private(
            (scope.get("client") or [""])[0],
            (scope.get("server") or [""])[0],
            headers.get(b"host", ""),
            [name.decode("latin-1") for name in headers],
        ),
        language=language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE,
        route=scope["url_route"]["kwargs"],
        shown_seat=query.get("seat"),
    )


def _is_own(origin: str | None, host: str | None) -> bool:
    """A browser sends cookies with another site's socket or POST too, and always names the site."""
    return origin is None or origin == settings.PUBLIC_URL or origin.partition("://")[2] == host
