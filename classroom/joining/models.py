from django.db import models

from classroom.play.models import Lesson
from classroom.roster.codes import JOINING_LENGTH, LONG_JOINING_LENGTH
from classroom.roster.models import Student


class Joining(models.Model):
    """A lesson's code. Each opening has a new one."""

    lesson = models.OneToOneField(Lesson, models.CASCADE, related_name="joining")
    code = models.CharField(max_length=JOINING_LENGTH, unique=True)
    code_ending = models.CharField(max_length=LONG_JOINING_LENGTH - JOINING_LENGTH)
    closes = models.DateTimeField()

    def __str__(self) -> str:
        return f"joining of lesson {self.lesson_id}"

    @property
    def long_code(self) -> str:
        return self.code + self.code_ending


class Claim(models.Model):
    """A browser says that it is a pupil's. Another pick is another claim, with another id."""

    class State(models.TextChoices):
        WAITING = "waiting"
        LET_IN = "let in"
        REFUSED = "refused"

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="claims")
    student = models.ForeignKey(Student, models.CASCADE, related_name="claims")
    browser = models.CharField(max_length=64, unique=True)
    # On the pupil's screen and on the teacher's, to tell devices apart.
    number = models.PositiveSmallIntegerField()
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    decided = models.DateTimeField(null=True)
    # Of the login that it led to, so that the teacher can end it.
    session_key = models.CharField(max_length=40, blank=True)

    def __str__(self) -> str:
        return f"claim to be pupil {self.student_id}"
