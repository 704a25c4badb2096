"""Limits on wrong guesses. The counts are in the database, so a restart does not clear them."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils import timezone
from django.utils.crypto import salted_hmac

from classroom.accounts.models import Failure


@dataclass(frozen=True)
class Limit:
    name: str
    failures: int
    minutes: int

    def stops(self, culprit: str) -> bool:
        return self._counted().filter(culprit=_digest(culprit)).count() >= self.failures

    def stops_anyone(self) -> bool:
        tallies = self._counted().values("culprit").annotate(count=Count("pk"))
        return tallies.filter(count__gte=self.failures).exists()

    def lift(self) -> None:
        self._counted().delete()

    def _counted(self) -> QuerySet[Failure]:
        return Failure.objects.filter(limit=self.name, expires__gt=timezone.now())


def limit_reached(culprits: Mapping[Limit, str]) -> Limit | None:
    return next((limit for limit, culprit in culprits.items() if limit.stops(culprit)), None)


@transaction.atomic
def count_failure(culprits: Mapping[Limit, str]) -> None:
    now = timezone.now()
    Failure.objects.filter(expires__lte=now).delete()
    for limit, culprit in culprits.items():
        expires = now + timedelta(minutes=limit.minutes)
        Failure.objects.create(limit=limit.name, culprit=_digest(culprit), expires=expires)


def browser_of(request: HttpRequest) -> str:
    """No form is accepted without the CSRF cookie, so that tells browsers apart."""
    get_token(request)
    return str(request.META["CSRF_COOKIE"])


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def _digest(culprit: str) -> str:
    # An address is personal data, and a username may be a password typed in the wrong field.
    return salted_hmac("throttle", culprit, algorithm="sha256").hexdigest()
