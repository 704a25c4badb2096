from django.db import models
from django.utils import timezone

from classroom.roster.models import Student


class Comment(models.Model):
    """On the sheet for parents. A pupil's teachers share one, and it follows a move."""

    student = models.OneToOneField(Student, models.CASCADE, related_name="comment")
    text = models.TextField()
    written = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"comment on pupil {self.student_id}"
