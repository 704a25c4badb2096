"""A teacher's sign-in, and the limits on guessing at it.

Pupils share their teacher's address and may know the username. So that they cannot lock the
teacher out, a browser where the teacher has signed in before answers only for its own failures.
"""

from datetime import timedelta

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from classroom.accounts import pairing, shared_devices
from classroom.accounts.models import PairedDevice, Teacher
from classroom.accounts.throttle import Limit, address_of, browser_of

BY_BROWSER = Limit("password by browser", failures=10, minutes=5)
BY_USERNAME = Limit("password by username", failures=30, minutes=15)
BY_ADDRESS = Limit("password by address", failures=300, minutes=15)

KNOWN_BROWSER = "known_browser"
KNOWN_FOR = timedelta(days=365)


def culprits(request: HttpRequest, username: str) -> dict[Limit, str]:
    if request.get_signed_cookie(KNOWN_BROWSER, None, salt=username, max_age=KNOWN_FOR):
        return {BY_BROWSER: request.COOKIES[KNOWN_BROWSER]}
    return {
        BY_BROWSER: browser_of(request),
        BY_USERNAME: username,
        BY_ADDRESS: address_of(request),
    }


def sign_in(
    request: HttpRequest, teacher: Teacher, then: str = "", *, is_own_device: bool = False
) -> HttpResponse:
    _begin(request, teacher, is_own_device or shared_devices.is_said_to_be_own(request))
    response = redirect(then or settings.LOGIN_REDIRECT_URL)
    response.set_signed_cookie(
        KNOWN_BROWSER,
        "yes",
        salt=teacher.username,
        max_age=KNOWN_FOR,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def pair(request: HttpRequest, device: PairedDevice) -> HttpResponse:
    _begin(request, device.teacher, shared_devices.is_said_to_be_own(request))
    request.session[pairing.KEY] = device.pk
    if not shared_devices.times_in(request.session):
        request.session.set_expiry(device.ends)
    return redirect("accounts:today")


def _begin(request: HttpRequest, teacher: Teacher, is_own_device: bool) -> None:
    pairing.unpair(request.session)
    # Django would keep what the session holds, and that may be a pupil's login.
    request.session.flush()
    auth.login(request, teacher)
    if not is_own_device:
        shared_devices.mark(request.session)
