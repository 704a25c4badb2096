"""A browser that has typed a lesson's code. A signed cookie says so, and nothing is stored."""

import secrets
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import salted_hmac

from classroom.accounts.throttle import browser_of
from classroom.joining.models import Joining
from classroom.joining.opening import still_open

COOKIE = "joining"
COOKIE_LASTS = timedelta(hours=1)


@dataclass(frozen=True)
class Guest:
    code: str
    token: str
    browser: str
    """Any login changes it, so that the next person at a device cannot take over a claim."""

    def joining(self) -> Joining | None:
        return still_open().filter(code=self.code).select_related("lesson__school_class").first()

    def offer(self, student_id: int) -> str:
        """Signed, so that names are not read out by trying ids."""
        return self._signer().sign(str(student_id))

    def offered(self, signed: str) -> int | None:
        try:
            return int(self._signer().unsign(signed))
        except signing.BadSignature:
            return None

    def _signer(self) -> signing.Signer:
        return signing.Signer(salt=f"joining {self.code} {self.browser}")


def guest_in(request: HttpRequest) -> Guest | None:
    signed = request.get_signed_cookie(COOKIE, "", max_age=COOKIE_LASTS)
    if not signed:
        return None
    code, _dash, token = signed.partition("-")
    browser = salted_hmac("joining", token + browser_of(request), algorithm="sha256").hexdigest()
    return Guest(code, token, browser)


def remember(response: HttpResponse, joining: Joining, earlier: Guest | None) -> None:
    response.set_signed_cookie(
        COOKIE,
        f"{joining.code}-{earlier.token if earlier else secrets.token_hex(16)}",
        max_age=COOKIE_LASTS,
        path=reverse("joining:join"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def forget(response: HttpResponse) -> None:
    response.delete_cookie(COOKIE, path=reverse("joining:join"), samesite="Lax")
