from django.db import models
from django.utils import timezone

from classroom.privacy.periods import USUAL_MONTHS
from classroom.roster.models import Student


class Retention(models.Model):
    """The school's choice. There is one row, or none until a choice is made."""

    months = models.PositiveSmallIntegerField(default=USUAL_MONTHS)

    def __str__(self) -> str:
        return f"{self.months} months"


class Arrival(models.Model):
    """When a pupil was first found here. Without it, one who never plays would have no age."""

    student = models.OneToOneField(Student, models.CASCADE, related_name="arrival")
    noted = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"arrival of pupil {self.student_id}"


class Clock(models.Model):
    """What the server has seen of the computer's date. There is one row."""

    seen = models.DateTimeField()
    # The latest date that was seen and not doubted.
    latest = models.DateTimeField()
    # Set from a jump until a teacher has agreed.
    jumped_from = models.DateTimeField(null=True)
    jumped_to = models.DateTimeField(null=True)
    agreed = models.DateTimeField(null=True)
    # The day of the last daily backup. One that is named for today may be from a wrong date.
    backed_up = models.DateField(null=True)

    def __str__(self) -> str:
        return f"seen at {self.seen}"


class SetBack(models.Model):
    """Dates that the clock showed while it was set back. What has them counts from `put_right`."""

    first = models.DateTimeField()
    last = models.DateTimeField()
    put_right = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"from {self.first} to {self.last}"
