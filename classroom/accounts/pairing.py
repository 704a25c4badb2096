"""A device that may run a teacher's lessons for one day, without their password."""

import secrets
from collections.abc import Sequence
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from classroom.accounts.models import PairedDevice, Teacher

LINK_MINUTES = 5
MOST_DEVICES = 5
KEY = "paired device"


@transaction.atomic
def new_path(teacher: Teacher) -> str:
    """It replaces the teacher's unused link. The secret is after `#`, so no log gets it."""
    secret = secrets.token_urlsafe(16)
    teacher.paired_devices.filter(paired=None).delete()
    teacher.paired_devices.create(
        secret_digest=_digest(secret),
        password_digest=teacher.get_session_auth_hash(),
        ends=timezone.now() + timedelta(minutes=LINK_MINUTES),
    )
    return f"{reverse('accounts:pair')}#{secret}"


def redeem(secret: str) -> PairedDevice | None:
    """Of two who send the secret at the same moment, one gets the device."""
    now = timezone.now()
    unused = PairedDevice.objects.filter(secret_digest=_digest(secret), paired=None, ends__gt=now)
    device = unused.filter(teacher__is_active=True).select_related("teacher").first()
    if device is None or device.password_digest != device.teacher.get_session_auth_hash():
        return None
    device.ends = start_of_day(device.teacher, days_ahead=1)
    if not unused.update(paired=now, ends=device.ends):
        return None
    too_many = devices_of(device.teacher).order_by("-pk").values_list("pk", flat=True)
    PairedDevice.objects.filter(pk__in=list(too_many[MOST_DEVICES:])).delete()
    return device


def devices_of(teacher: Teacher) -> QuerySet[PairedDevice]:
    """A new password ends them, as it does every other login."""
    lasting = _lasting().filter(teacher=teacher, password_digest=teacher.get_session_auth_hash())
    return lasting.exclude(paired=None).order_by("pk")


def device_id_in(session: SessionBase) -> int | None:
    return session.get(KEY)


def lasting_among(sessions: Sequence[SessionBase]) -> set[int]:
    ids = list(filter(None, map(device_id_in, sessions)))
    return set(_lasting().filter(pk__in=ids).values_list("pk", flat=True)) if ids else set()


def unpair(session: SessionBase) -> None:
    if device_id := device_id_in(session):
        PairedDevice.objects.filter(pk=device_id).delete()


def start_of_day(teacher: Teacher, days_ahead: int = 0) -> datetime:
    """At the school, which is where the teacher is."""
    zone = ZoneInfo(teacher.time_zone or settings.TIME_ZONE)
    day = timezone.localdate(timezone=zone) + timedelta(days=days_ahead)
    return datetime.combine(day, time.min, zone)


def _lasting() -> QuerySet[PairedDevice]:
    return PairedDevice.objects.filter(ends__gt=timezone.now())


def _digest(secret: str) -> str:
    return salted_hmac("paired device", secret, algorithm="sha256").hexdigest()
