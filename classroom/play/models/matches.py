"""A table, its match, the seats and the log of moves."""

from functools import cached_property
from typing import Any

import msgspec
from django.conf import settings
from django.db import models
from django.utils import timezone

from classroom.play.models.setups import Setup
from classroom.roster.models import Student
from games.engine.game import AnyGame
from games.kinds import DeckKind
from games.messages import gettext_noop

LOG_FORMAT = 1


class Table(models.Model):
    """The players and the settings of one deal. In old data it can have several matches."""

    class Purpose(models.TextChoices):
        LESSON = "lesson"
        # A pupil on their own, or against bots.
        PRACTICE = "practice"
        # A teacher tries a game against bots.
        TRIAL = "trial"
        # One round of a pupil's work on an assignment.
        ASSIGNMENT = "assignment"
        CHECK = "check"

    # A pupil is taken to such a table, and can begin nothing of their own while it is open.
    COMPULSORY = (Purpose.LESSON, Purpose.CHECK)
    # A pupil comes and goes as they like, and is paused with their class.
    SELF_PACED = (Purpose.PRACTICE, Purpose.ASSIGNMENT)

    purpose = models.CharField(max_length=10, choices=Purpose, default=Purpose.LESSON)
    # None for the other purposes, and where the class is erased but a pupil's history is kept.
    lesson = models.ForeignKey("play.Lesson", models.CASCADE, null=True, related_name="tables")
    number = models.PositiveSmallIntegerField(default=1)
    setup = models.ForeignKey(Setup, models.PROTECT, related_name="+")
    # Which of its stock's draws a lesson's table got. See `games/cards/drawing.py`.
    draw = models.PositiveIntegerField(null=True)
    # When the time is up, at a table that has a time of its own.
    ends = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return f"table {self.pk}"

    @property
    def name(self) -> str:
        """Of what is played there, yet to be translated."""
        is_assigned = self.purpose == self.Purpose.ASSIGNMENT
        return gettext_noop("Assignment") if is_assigned else self.setup.game.name


class Match(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="matches")
    # Counted from 1 in a series of matches to a target.
    number = models.PositiveSmallIntegerField()
    log_format = models.PositiveSmallIntegerField(default=LOG_FORMAT)
    deal_json = models.TextField()
    started = models.DateTimeField(default=timezone.now)
    ended = models.DateTimeField(null=True)
    # It has ended short of the target, so its totals are not final.
    plays_on = models.BooleanField(default=False)
    # The server is yet to deal the next match of the series.
    next_is_due = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="match_order")]
        indexes = [models.Index("id", condition=models.Q(next_is_due=True), name="next_match_due")]

    def __str__(self) -> str:
        return f"match {self.pk}"

    @property
    def game(self) -> AnyGame:
        return self.table.setup.game

    @property
    def is_short_of_a_target(self) -> bool:
        """Whether its players have totals that are not final."""
        return self.plays_on or (not self.ended and self.seats.exclude(total=None).exists())

    @cached_property
    def deal(self) -> Any:
        return msgspec.json.decode(self.deal_json, type=self.game.deal_type)

    @property
    def kind(self) -> DeckKind:
        return self.game.answer_key(self.deal).kind


class Seat(models.Model):
    """A pupil, a teacher or a bot in one match."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    student = models.ForeignKey(Student, models.SET_NULL, null=True, related_name="seats")
    teacher = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats"
    )
    bot_strength = models.CharField(max_length=10, blank=True)
    # A bot plays for the pupil.
    stand_in = models.BooleanField(default=False)
    # The pupil has been sent elsewhere, and does not come back to this match.
    left = models.BooleanField(default=False)
    # When the player's browser was last heard from.
    heard = models.DateTimeField(null=True)
    # Points towards a target, with this match's once it has ended. None where there is no target,
    # and for a pupil who left before the end.
    total = models.PositiveIntegerField(null=True)
    # The points that go with the pupil to their next match in the lesson.
    kept = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="seat_order")]

    def __str__(self) -> str:
        return f"seat {self.number} of match {self.match_id}"


class Move(models.Model):
    """An entry in a match's log. Rows are only ever added."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)
    # The browser's id for the move. Empty for bots, the clock and the teacher.
    token = models.CharField(max_length=40, blank=True)
    table_ms = models.PositiveBigIntegerField()
    events_json = models.TextField()
    stored = models.DateTimeField()

    class Meta:
        ordering = ["number"]
        # Of two writers with the same next move, this lets one in.
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="move_order")]

    def __str__(self) -> str:
        return f"move {self.number} of match {self.match_id}"
