"""Old data goes after the period that the school has set."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from classroom.accounts.models import Failure, Teacher
from classroom.play.models import Lesson, Match, Seat, Table
from classroom.privacy import erasing, remains
from classroom.privacy.models import Arrival, Retention
from classroom.privacy.periods import USUAL_MONTHS
from classroom.roster.models import Invitation, SchoolClass, Student
from classroom.ui import locks


@dataclass(frozen=True)
class Expired:
    """What is too old at a given moment."""

    before: datetime

    def tables(self) -> QuerySet[Table]:
        """A table's matches add up to one total, so they go together."""
        return Table.objects.exclude(pk__in=self._recent_matches().values("table"))

    def matches(self) -> QuerySet[Match]:
        return Match.objects.filter(table__in=self.tables())

    def lessons(self) -> QuerySet[Lesson]:
        old = Lesson.objects.filter(started__lt=self.before)
        return old.exclude(tables__matches__in=self._recent_matches())

    def pupils(self) -> QuerySet[Student]:
        """Those who have not been added, logged in or seated since."""
        seated = Seat.objects.filter(match__in=self._recent_matches()).exclude(student=None)
        known = Student.objects.filter(arrival__noted__lt=self.before)
        return known.exclude(last_seen__gte=self.before).exclude(pk__in=seated.values("student"))

    def classes(self) -> QuerySet[SchoolClass]:
        """Those that lose their last pupil and have no lesson left."""
        going, staying = self.pupils(), Student.objects.exclude(pk__in=self.pupils())
        return (
            SchoolClass.objects.filter(Q(students__in=going) | Q(former_students__in=going))
            .exclude(students__in=staying)
            .exclude(former_students__in=staying)
            .exclude(lessons__in=Lesson.objects.exclude(pk__in=self.lessons()))
            .distinct()
        )

    def _recent_matches(self) -> QuerySet[Match]:
        return Match.objects.filter(started__gte=self.before)


def months() -> int:
    return Retention.objects.values_list("months", flat=True).first() or USUAL_MONTHS


def choose(chosen: int) -> None:
    Retention.objects.update_or_create(pk=1, defaults={"months": chosen})


def chooser() -> Teacher | None:
    """The period deletes every teacher's data, so it is for the one who set Kortlek up."""
    return Teacher.objects.order_by("-is_first", "pk").first()


def expired_after(period: int) -> Expired:
    """Counted from midnight, so that data goes once a day."""
    today = timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)
    year, month = divmod(today.year * 12 + today.month - 1 - period, 12)
    day = min(today.day, monthrange(year, month + 1)[1])
    return Expired(today.replace(year=year, month=month + 1, day=day))


def apply() -> None:
    _note_arrivals()
    expired = expired_after(months())
    classes = list(expired.classes())
    erasing.delete_play(expired.tables())
    erasing.delete_play(expired.lessons())
    for pupil in list(expired.pupils()):
        erasing.erase_pupil(pupil)
    for school_class in classes:
        erasing.erase_class(school_class)
    erasing.delete_deserted(Table.objects.all())
    for short_lived in (Failure.objects, Invitation.objects):
        short_lived.filter(expires__lt=timezone.now()).delete()
    remains.empty_write_ahead_log()


@transaction.atomic
def _note_arrivals() -> None:
    Arrival.objects.bulk_create(
        Arrival(student=one) for one in locks.unheld(Student.objects.filter(arrival=None))
    )
