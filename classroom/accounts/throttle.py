"""Limits on wrong guesses. The counts are in the database, so a restart does not clear them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from ipaddress import IPv6Address, IPv6Network
from typing import TypeVar

from django.db import transaction
from django.db.models import Count
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils import timezone
from django.utils.crypto import salted_hmac

from classroom.accounts.models import Failure
from classroom.db import locks
from classroom.db.raw_sql import rows

Found = TypeVar("Found")

# Raw SQL, since this runs under the write lock.
FAILURES = """
    SELECT COUNT(*) FROM accounts_failure WHERE "limit" = %s AND culprit = %s AND expires > %s
"""


@dataclass(frozen=True)
class Limit:
    name: str
    failures: int
    minutes: int

    def stops(self, culprit: str) -> bool:
        [(count,)] = rows(FAILURES, self.name, _digest(culprit), timezone.now())
        return bool(count >= self.failures)


def stops_anyone(*limits: Limit) -> bool:
    allowed = {limit.name: limit.failures for limit in limits}
    counted = Failure.objects.filter(limit__in=allowed, expires__gt=timezone.now())
    tallies = counted.values_list("limit", "culprit").annotate(Count("pk"))
    return any(count >= allowed[name] for name, _culprit, count in tallies)


def lift(*limits: Limit) -> None:
    Failure.objects.filter(limit__in=[limit.name for limit in limits]).delete()


class Stopped(Exception):
    def __init__(self, limit: Limit) -> None:
        self.minutes = limit.minutes


def guess(culprits: Mapping[Limit, str], check: Callable[[], Found]) -> Found:
    """What `check` finds. It counts as wrong until then, or guesses sent together would all pass.

    Raises `Stopped`.
    """
    with transaction.atomic():
        _refuse_the_stopped(culprits)
        counted = count_failure(culprits)
    if found := check():
        Failure.objects.filter(pk__in=counted).delete()
    return found


def guessed(culprits: Mapping[Limit, str], found: Found) -> Found:
    """As `guess`, for a check so quick that anyone may have it made. A right one writes nothing."""
    with transaction.atomic():
        _refuse_the_stopped(culprits)
        if not found:
            count_failure(culprits)
    return found


def _refuse_the_stopped(culprits: Mapping[Limit, str]) -> None:
    locks.lock_names(_digest(culprit) for culprit in culprits.values())
    for limit, culprit in culprits.items():
        if limit.stops(culprit):
            raise Stopped(limit)


@transaction.atomic
def count_failure(culprits: Mapping[Limit, str]) -> list[int]:
    now = timezone.now()
    locks.skip_locked(Failure.objects.filter(expires__lte=now)).delete()
    return [
        Failure.objects.create(
            limit=limit.name,
            culprit=_digest(culprit),
            expires=now + timedelta(minutes=limit.minutes),
        ).pk
        for limit, culprit in culprits.items()
    ]


def browser_of(request: HttpRequest) -> str:
    """No form is accepted without the CSRF cookie, so that tells browsers apart."""
    get_token(request)
    return str(request.META["CSRF_COOKIE"])


def address_of(request: HttpRequest) -> str:
    """With IPv6, the network: a device can take any number of addresses in it."""
    address = str(request.META.get("REMOTE_ADDR", ""))
    try:
        return str(IPv6Address(address).ipv4_mapped or IPv6Network((address, 64), strict=False))
    except ValueError:
        return address


def _digest(culprit: str) -> str:
    # An address is personal data, and a username may be a password typed in the wrong field.
    return salted_hmac("throttle", culprit, algorithm="sha256").hexdigest()
