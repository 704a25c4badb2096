"""Links that make an account or set a password.

A proxy logs the addresses that it cannot pass on. So behind one, the secret goes after `#`, which
a browser never sends. The path has a mark in its place, and a script moves the secret to a cookie.
"""

import re
from functools import wraps
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import reverse

from classroom.accounts.access import View
from classroom.accounts.transport import asks_for_a_password

MARK = re.compile("link-[0-9a-f]{8}")


def path_to(view_name: str, *args: int, token: str) -> str:
    if not settings.PROXIES:
        return reverse(view_name, args=[*args, token])
    mark = f"link-{sha256(token.encode()).hexdigest()[:8]}"
    return f"{reverse(view_name, args=[*args, mark])}#{token}"


def with_secret(view: View) -> View:
    """Call the view with the secret as `token`, whichever way it came."""

    @asks_for_a_password
    @wraps(view)
    def opened(request: HttpRequest, token: str, **route: Any) -> HttpResponseBase:
        if not MARK.fullmatch(token):
            return view(request, token=token, **route)
        if token in request.COOKIES:
            return view(request, token=request.COOKIES[token], **route)
        return render(request, "accounts/open_link.html", {"mark": token})

    return opened
