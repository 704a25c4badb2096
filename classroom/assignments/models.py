from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.utils import timezone

from classroom.accounts.models import Teacher
from classroom.play.models import Match, Setup
from classroom.roster.models import SchoolClass, Student
from games.engine.settings import number_in


def day_in(time_zone: str | None, moment: datetime | None = None) -> date:
    return timezone.localdate(moment, ZoneInfo(time_zone or settings.TIME_ZONE))


def _teachers_of(school_class: Any) -> models.QuerySet[Teacher]:
    """The first has the class's time zone: one that is chosen goes before the server's."""
    return Teacher.objects.filter(classes=school_class).order_by("-time_zone")


def today_at(school_class: SchoolClass) -> date:
    return day_in(_teachers_of(school_class).values_list("time_zone", flat=True).first())


class AssignmentQuerySet(models.QuerySet["Assignment"]):
    def in_full(self) -> "AssignmentQuerySet":
        """With the setup, and the time zone that its dates are in."""
        zone = models.Subquery(
            _teachers_of(models.OuterRef("school_class")).values("time_zone")[:1]
        )
        return self.select_related("setup").annotate(time_zone=zone)  # type: ignore[no-redef]


class Assignment(models.Model):
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="assignments")
    setup = models.ForeignKey(Setup, models.PROTECT, related_name="+")
    # Right first tries.
    wanted = models.PositiveSmallIntegerField()
    # The last day, at the school.
    due = models.DateField()
    # Then a pupil who joins the class before that day has passed gets it too.
    is_for_everyone = models.BooleanField()
    made = models.DateTimeField(default=timezone.now)

    objects = AssignmentQuerySet.as_manager()

    # Not stored: `in_full` reads it from the class's teachers.
    time_zone: str | None

    class Meta:
        ordering = ["-due", "-pk"]

    def __str__(self) -> str:
        return f"assignment {self.pk}"

    @property
    def level(self) -> int | None:
        """None where each pupil has their own."""
        return number_in(self.setup.chosen["level"])

    @property
    def is_overdue(self) -> bool:
        return self.day_of() > self.due

    def day_of(self, moment: datetime | None = None) -> date:
        return day_in(self.time_zone, moment)


class Assignee(models.Model):
    """A pupil who has been given an assignment."""

    assignment = models.ForeignKey(
        Assignment, models.CASCADE, related_name="assignees", db_index=False
    )
    student = models.ForeignKey(Student, models.CASCADE, related_name="assigned")
    # What their results gave when they got it. It is kept so that a later key fits the sheet.
    fitted_level = models.PositiveSmallIntegerField()
    # The teacher has ticked them off.
    on_paper = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "student"], name="assigned_once")
        ]

    def __str__(self) -> str:
        return f"pupil {self.student_id} in assignment {self.assignment_id}"


class Round(models.Model):
    """A match that counts towards an assignment. Its log is the record of the work."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="rounds")
    match = models.OneToOneField(Match, models.CASCADE, related_name="round")

    def __str__(self) -> str:
        return f"match {self.match_id} of assignment {self.assignment_id}"
