"""A lesson, and what a teacher decides for it."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.play.models.matches import Match, Table
from classroom.play.models.setups import Setup
from classroom.roster.models import SchoolClass, Student
from games.engine.settings import number_in

# A lesson's length is a number of minutes, or one of these.
NO_LIMIT, BY_HAND = "no-limit", "by-hand"
USUAL_LENGTH = "20"


class Grouping(models.TextChoices):
    RANDOM = "random", _("At random")
    ALIKE = "alike", _("Alike in level")
    MIXED = "mixed", _("Mixed levels")


class SavedPreset(models.Model):
    """A teacher's own settings for a lesson, under a name."""

    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="presets")
    name = models.CharField(max_length=40)
    setup = models.ForeignKey(Setup, models.PROTECT, related_name="+")
    table_size = models.PositiveSmallIntegerField()
    grouping = models.CharField(max_length=10, choices=Grouping)
    length = models.CharField(max_length=10, default=BY_HAND)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["teacher", "name"], name="preset_name")]

    def __str__(self) -> str:
        return self.name


class KeptApart(models.Model):
    """Two pupils who are never put at one table by lot. The lower id is first."""

    first = models.ForeignKey(Student, models.CASCADE, related_name="+")
    second = models.ForeignKey(Student, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["first", "second"], name="pair_kept_apart")]

    def __str__(self) -> str:
        return f"pupils {self.first_id} and {self.second_id}"


class Lesson(models.Model):
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="lessons")
    setup = models.ForeignKey(Setup, models.PROTECT, related_name="+")
    table_size = models.PositiveSmallIntegerField()
    grouping = models.CharField(max_length=10, choices=Grouping, default=Grouping.RANDOM)
    # Empty where none was chosen. Then the teacher deals, as with BY_HAND.
    length = models.CharField(max_length=10, blank=True)
    started = models.DateTimeField(default=timezone.now)
    # When the teacher last set it going: by opening it, with new settings or after a pause.
    resumed = models.DateTimeField(default=timezone.now)
    paused = models.DateTimeField(null=True)
    # When the teacher last dealt.
    dealt = models.DateTimeField(null=True)
    # Play lasts from a deal to the whole class until all tables end. A lesson can have it again.
    play_began = models.DateTimeField(null=True)
    play_ended = models.DateTimeField(null=True)
    # The time since play began that does not count: past pauses, and waits for added time.
    breaks = models.DurationField(default=timedelta)
    tables_end = models.DateTimeField(null=True)
    # When the server last looked at it. See `downtime.py`.
    watched = models.DateTimeField(null=True)
    ended = models.DateTimeField(null=True)
    # Those whom the teacher has taken out of play. Only the teacher deals them in again.
    sitting_out = models.ManyToManyField(Student, related_name="sits_out_of")

    class Meta:
        ordering = ["-started"]
        constraints = [
            models.UniqueConstraint(
                fields=["school_class"], condition=models.Q(ended=None), name="one_open_lesson"
            )
        ]

    def __str__(self) -> str:
        return f"lesson {self.pk}"

    @property
    def minutes(self) -> int | None:
        return number_in(self.length)

    @property
    def deals_itself(self) -> bool:
        return self.length not in ("", BY_HAND)

    @property
    def is_in_play(self) -> bool:
        """Also in a pause."""
        return bool(self.play_began and not self.play_ended)

    @property
    def is_running(self) -> bool:
        """Whether finished tables are dealt to without the teacher."""
        return self.deals_itself and self.is_in_play

    @property
    def time_played(self) -> timedelta:
        if not self.play_began:
            return timedelta()
        until = self.play_ended or self.paused or timezone.now()
        return max(until - self.play_began - self.breaks, timedelta())

    @property
    def time_left(self) -> timedelta | None:
        """None where no end is set. It stands still in a pause."""
        if not self.tables_end:
            return None
        return max(self.tables_end - (self.paused or timezone.now()), timedelta())

    @property
    def ms_left(self) -> int | None:
        left = self.time_left
        return None if left is None else round(left.total_seconds() * 1000)

    def idle_plans(self) -> "models.QuerySet[TablePlan]":
        playing = Match.objects.filter(table__lesson=self, ended=None)
        return self.plans.exclude(table__in=playing.values("table"))

    def empty_plans(self) -> "models.QuerySet[TablePlan]":
        return self.idle_plans().filter(pupils=None)


class TablePlan(models.Model):
    """A numbered table of an open lesson: who is dealt in the next time, and with what."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="plans")
    number = models.PositiveSmallIntegerField()
    pupils = models.ManyToManyField(Student, related_name="plans")
    # None plays as the rest of the class.
    own_setup = models.ForeignKey(Setup, models.PROTECT, null=True, related_name="+")
    # The teacher has made it for one pupil, so nobody is moved to or from it unasked.
    is_set_apart = models.BooleanField(default=False)
    # None until the first deal.
    table = models.OneToOneField(Table, models.SET_NULL, null=True, related_name="plan")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["lesson", "number"], name="plan_order")]

    def __str__(self) -> str:
        return f"plan for table {self.number}"

    @property
    def setup(self) -> Setup:
        return self.own_setup or self.lesson.setup

    def open_matches(self) -> "models.QuerySet[Match]":
        return Match.objects.filter(table__plan=self, ended=None)


class ClassGoal(models.Model):
    """How many right first tries a lesson aims for. See `goal/sizing.py`."""

    lesson = models.OneToOneField(Lesson, models.CASCADE, related_name="goal")
    goal_json = models.TextField()

    def __str__(self) -> str:
        return f"goal of lesson {self.lesson_id}"


class TeamMember(models.Model):
    """A lesson is a race while it has any."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="team_members", db_index=False)
    student = models.ForeignKey(Student, models.CASCADE, related_name="teams")
    # A place in `goal.teams.TEAMS`.
    team = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["lesson", "student"], name="one_team")]

    def __str__(self) -> str:
        return f"pupil {self.student_id} in team {self.team}"
