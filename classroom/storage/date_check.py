"""The page where a teacher sees what a date that has jumped would delete, and agrees to it."""

from dataclasses import dataclass
from datetime import date, datetime
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.privacy import clock, losses, retention
from classroom.privacy.periods import BACKUP_DAYS
from classroom.storage import automatic


@dataclass(frozen=True)
class Outlook:
    """What a round would delete, if the date were agreed to at this moment."""

    now: datetime
    expired: retention.Expired
    backups: list[automatic.Kept]

    @classmethod
    def at(cls, now: datetime) -> "Outlook":
        backups = automatic.outdated(settings.DATA, automatic.day_of(now), agreed=now)
        return cls(now, retention.expired_after(retention.months(), now), backups)

    def digest(self) -> str:
        """Without the backups, since another process may answer, with a folder of its own."""
        going: list[QuerySet[Any]] = [
            self.expired.matches(),
            self.expired.lessons(),
            self.expired.pupils(),
            self.expired.classes(),
        ]
        ids = [sorted(rows.values_list("pk", flat=True)) for rows in going]
        return sha256(repr((timezone.localdate(self.now), ids)).encode()).hexdigest()

    def backup_days(self) -> list[date]:
        return sorted({one.day for one in self.backups})

    def later_backups(self) -> int:
        return len(automatic.dated_after(settings.DATA, automatic.day_of(self.now)))


@teacher_required
def date_check(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    """An agreement holds only for the date and the data that the page showed."""
    doubted = clock.in_doubt()
    if not doubted:
        return render(request, "privacy/date_check.html")
    outlook = Outlook.at(timezone.now())
    shown = outlook.digest()
    if request.POST.get("shown") == shown:
        clock.agree(outlook.now)
        messages.success(request, _("The date is confirmed. Old data is deleted as usual again."))
        return redirect("roster:classes")
    context = {
        "doubted": doubted,
        "outlook": outlook,
        "shown": shown,
        "losses": losses.seen_by(teacher, outlook.expired),
        "has_changed": request.method == "POST",
        "backup_days": BACKUP_DAYS,
    }
    return render(request, "privacy/date_check.html", context)
