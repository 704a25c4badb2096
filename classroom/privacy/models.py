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
