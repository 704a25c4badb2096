"""Old data goes after the period that the school has set."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from classroom.accounts.models import Failure, PairedDevice, Teacher
from classroom.assignments.models import Assignment
from classroom.checks import closing
from classroom.checks.models import Check
from classroom.db import locks, write_ahead_log
from classroom.handover.models import Handover
from classroom.play.models import Lesson, Match, Seat, Table
from classroom.privacy import erasing
from classroom.privacy.models import Arrival, Clock, Retention, SetBack
from classroom.privacy.periods import BACKUP_DAYS, USUAL_MONTHS
from classroom.reports.models import Comment
from classroom.roster.models import Invitation, SchoolClass, Student

# The clock is read only now and then, so a date was set back for a little longer than was seen.
MARGIN = timedelta(minutes=30)


@dataclass(frozen=True)
class Expired:
    """What is too old at a given moment."""

    before: datetime
    set_backs: tuple[SetBack, ...]

    def tables(self) -> QuerySet[Table]:
        """A table's matches add up to one total, so they go together."""
        return Table.objects.exclude(pk__in=self._recent_matches().values("table"))

    def matches(self) -> QuerySet[Match]:
        return Match.objects.filter(table__in=self.tables())

    def lessons(self) -> QuerySet[Lesson]:
        old = Lesson.objects.exclude(self._recent("started"))
        return old.exclude(tables__matches__in=self._recent_matches())

    def assignments(self) -> QuerySet[Assignment]:
        """Each goes no later than its first round, so that no tick list loses answers."""
        return Assignment.objects.exclude(self._recent("made"))

    def spared_lessons(self) -> QuerySet[Lesson]:
        """Those that look too old, since they were played with the date set back."""
        return Lesson.objects.filter(self._recent("started"), started__lt=self.before)

    def pupils(self) -> QuerySet[Student]:
        """Those who have not been added, logged in, seated or taken into a new year since."""
        seated = Seat.objects.filter(match__in=self._recent_matches()).exclude(student=None)
        known = Student.objects.filter(arrival__in=Arrival.objects.exclude(self._recent("noted")))
        going_on = SchoolClass.objects.filter(self._recent("year_began"), archived=False)
        unseen = known.exclude(self._recent("last_seen")).exclude(classes__in=going_on)
        return unseen.exclude(pk__in=seated.values("student"))

    def classes(self) -> QuerySet[SchoolClass]:
        """Those that lose their last pupil and have no lesson left."""
        going = self.pupils()
        # As nearly always, and the query below is a long one.
        if not going.exists():
            return SchoolClass.objects.none()
        staying = Student.objects.exclude(pk__in=going)
        return (
            SchoolClass.objects.filter(Q(students__in=going) | Q(former_students__in=going))
            .exclude(students__in=staying)
            .exclude(former_students__in=staying)
            .exclude(lessons__in=Lesson.objects.exclude(pk__in=self.lessons()))
            .distinct()
        )

    def comments(self) -> QuerySet[Comment]:
        return Comment.objects.exclude(self._recent("written"))

    def _recent_matches(self) -> QuerySet[Match]:
        return Match.objects.filter(self._recent("started"))

    def _recent(self, field: str) -> Q:
        recent = Q((f"{field}__gte", self.before))
        for one in self.set_backs:
            recent |= Q((f"{field}__range", (one.first - MARGIN, one.last + MARGIN)))
        return recent


def months() -> int:
    return Retention.objects.values_list("months", flat=True).first() or USUAL_MONTHS


def choose(chosen: int) -> None:
    Retention.objects.update_or_create(pk=1, defaults={"months": chosen})


def chooser() -> Teacher | None:
    """The period deletes every teacher's data, so it is for the oldest account."""
    return Teacher.objects.order_by("-is_active", "-is_first", "pk").first()


def expired_after(period: int, now: datetime | None = None) -> Expired:
    """Counted from midnight, so that data goes once a day."""
    today = timezone.localtime(now, timezone.get_default_timezone()).replace(
        hour=0, minute=0, second=0, microsecond=0
    )
    year, month = divmod(today.year * 12 + today.month - 1 - period, 12)
    day = min(today.day, monthrange(year, month + 1)[1])
    before = today.replace(year=year, month=month + 1, day=day)
    return Expired(before, tuple(SetBack.objects.exclude(put_right__lt=before)))


def apply(now: datetime | None = None) -> None:
    """For a date that is not in doubt."""
    now = now or timezone.now()
    _note_arrivals(now)
    expired = expired_after(months(), now)
    classes = list(expired.classes())
    expired.assignments().delete()
    erasing.delete_play(expired.tables())
    erasing.delete_play(expired.lessons())
    expired.comments().delete()
    # A teacher may have agreed to a wrong date, and then a restore has to bring them back.
    is_recorded = not Clock.objects.filter(agreed__gt=now - timedelta(days=BACKUP_DAYS)).exists()
    for pupil in list(expired.pupils()):
        erasing.erase_pupil(pupil, is_recorded=is_recorded)
    for school_class in classes:
        erasing.erase_class(school_class, is_recorded=is_recorded)
    for short_lived in (Failure.objects, Invitation.objects, Handover.objects):
        short_lived.filter(expires__lt=now).delete()
    PairedDevice.objects.filter(ends__lt=now).delete()
    Session.objects.filter(expire_date__lt=now).delete()
    SetBack.objects.filter(put_right__lt=expired.before).delete()
    finish_erasures()


def finish_erasures() -> None:
    """What a teacher has erased goes, whatever the date."""
    erasing.delete_deserted(Table.objects.all())
    for check in Check.objects.filter(sittings=None):
        closing.delete(check)
    write_ahead_log.empty()


@transaction.atomic
def _note_arrivals(now: datetime) -> None:
    Arrival.objects.bulk_create(
        Arrival(student=one, noted=now)
        for one in locks.skip_locked(Student.objects.filter(arrival=None))
    )
