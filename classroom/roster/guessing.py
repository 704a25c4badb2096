"""Limits on guessing at pupils' codes.

A whole school shares one address, so that ceiling is high, and a browser that has been stopped
adds nothing to it.
"""

from django.http import HttpRequest

from classroom.accounts import throttle
from classroom.accounts.throttle import Limit, address_of, browser_of

BY_BROWSER = Limit("code by browser", failures=10, minutes=3)
BY_ADDRESS = Limit("code by address", failures=500, minutes=15)


def culprits(request: HttpRequest) -> dict[Limit, str]:
    return {BY_BROWSER: browser_of(request), BY_ADDRESS: address_of(request)}


def stops_anyone() -> bool:
    return throttle.stops_anyone(BY_BROWSER, BY_ADDRESS)


def lift() -> None:
    throttle.lift(BY_BROWSER, BY_ADDRESS)
