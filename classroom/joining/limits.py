"""How often a browser may try. Nothing is counted by address, since a school shares one."""

from django.http import HttpRequest

from classroom.accounts import throttle
from classroom.accounts.throttle import Limit, browser_of
from classroom.roster import codes, guessing

# Past it, lessons show their long codes, which need no such limit. So nobody is shut out.
# There are 86 million short codes. A long one has 1 chance in 18 million of being guessed in
# 15 minutes, at 1,000 guesses a second.
SHORT_CODES = Limit("short joining code", failures=500, minutes=15)
WHOLE_SERVER = "anyone"
SEARCHES = Limit("name search by browser", failures=15, minutes=3)
PICKS = Limit("name pick by browser", failures=5, minutes=3)
CLAIMS_TO_A_NAME = 3


def culprits(request: HttpRequest, code: str) -> dict[Limit, str]:
    counted = {guessing.BY_BROWSER: browser_of(request)}
    if len(code) == codes.JOINING_LENGTH:
        counted[SHORT_CODES] = WHOLE_SERVER
    return counted


def are_short_codes_stopped() -> bool:
    return SHORT_CODES.stops(WHOLE_SERVER)


def count(limit: Limit, request: HttpRequest) -> None:
    """Raises `throttle.Stopped`."""
    throttle.guessed({limit: browser_of(request)}, None)
