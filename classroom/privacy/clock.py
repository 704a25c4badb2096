"""Noticing that the computer's date has jumped. Nothing goes by age until a teacher has agreed."""

from datetime import datetime

from django.db import transaction
from django.db.models import Max, Min

from classroom.accounts.models import Teacher
from classroom.play.models import Lesson, Match
from classroom.privacy.models import Arrival, Clock, SetBack
from classroom.privacy.periods import CORRECTION, LONGEST_BREAK
from classroom.roster.models import Student


def in_doubt() -> Clock | None:
    return Clock.objects.exclude(jumped_from=None).first()


@transaction.atomic
def observe(now: datetime, odd_date: datetime | None = None) -> Clock:
    """Compare the date with the last one seen. `odd_date` is another sign of a jump."""
    clock = _locked(now)
    if not -CORRECTION <= now - clock.seen <= LONGEST_BREAK:
        _doubt(clock, clock.seen, now)
    elif odd_date:
        _doubt(clock, odd_date, now)
    _follow_set_backs(clock, now)
    clock.seen = now
    clock.save()
    return clock


@transaction.atomic
def agree(now: datetime) -> None:
    observe(now)
    Clock.objects.update(jumped_from=None, jumped_to=None, agreed=now)


def _locked(now: datetime) -> Clock:
    if not Clock.objects.exists():
        seen = _last_use() or now
        clock, is_new = Clock.objects.get_or_create(pk=1, defaults={"seen": seen, "latest": seen})
        if is_new:
            _find_set_backs(clock, now)
    return Clock.objects.select_for_update().get()


def _doubt(clock: Clock, before: datetime, after: datetime) -> None:
    """The first jump is the one to tell of. A later one may only have put it right."""
    if not clock.jumped_from:
        clock.jumped_from, clock.jumped_to = before, after


def _follow_set_backs(clock: Clock, now: datetime) -> None:
    """A teacher may agree to a date that is wrong, so this does not end with the doubt."""
    lasting = SetBack.objects.filter(put_right=None)
    if now >= clock.latest - CORRECTION:
        lasting.update(put_right=now)
        if not clock.jumped_from:
            clock.latest = max(clock.latest, now)
        return
    present = lasting.filter(first__lte=now, last__gte=now - LONGEST_BREAK).order_by("last").last()
    present = present or SetBack(first=now, last=now)
    present.last = max(present.last, now)
    present.save()
    if not clock.jumped_from and now - present.first > LONGEST_BREAK:
        # This date has stood for so long that the later one was the wrong one.
        present.delete()
        clock.latest = now


def _last_use() -> datetime | None:
    """For data that has no record of the clock."""
    latest = (
        Teacher.objects.aggregate(Max("date_joined"), Max("last_login")),
        Student.objects.aggregate(Max("last_seen")),
        Arrival.objects.aggregate(Max("noted")),
        Lesson.objects.aggregate(Max("started")),
        Match.objects.aggregate(Max("started")),
    )
    return max((moment for found in latest for moment in found.values() if moment), default=None)


def _find_set_backs(clock: Clock, now: datetime) -> None:
    """In such data, play that is dated before what was stored ahead of it shows a date set back."""
    set_up = Teacher.objects.filter(is_first=True).aggregate(at=Min("date_joined"))["at"]
    misdated: list[datetime] = []
    for model in (Lesson, Match):
        latest = set_up
        for started in model.objects.order_by("pk").values_list("started", flat=True).iterator():
            if latest and started < min(latest, now) - CORRECTION:
                _doubt(clock, latest, started)
                misdated.append(started)
            elif started <= now:
                latest = max(latest or started, started)
    found: list[SetBack] = []
    for started in sorted(misdated):
        if not found or started - found[-1].last > LONGEST_BREAK:
            found.append(SetBack(first=started, put_right=now))
        found[-1].last = started
    SetBack.objects.bulk_create(found)
    clock.save()
