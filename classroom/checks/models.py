from collections.abc import Iterable
from functools import cached_property

import msgspec
from django.db import models
from django.utils import timezone

from classroom.library.access import title_of
from classroom.library.sections import titles_of
from classroom.play.models import Match, Setup
from classroom.roster import codes
from classroom.roster.models import SchoolClass, Student
from classroom.ui.languages import say
from games.cards.deck import Deck
from games.check.patterns import Pattern
from games.engine.settings import LEVEL

MOST_SECTIONS_NAMED = 3


def topic_of(deck: Deck, ticks: Iterable[str]) -> str:
    sections = titles_of(deck, ticks)
    named = sections[:MOST_SECTIONS_NAMED] + ["…"] * (len(sections) > MOST_SECTIONS_NAMED)
    return f"{title_of(deck)} ({', '.join(named)})" if named else title_of(deck)


class Check(models.Model):
    """One topic at one level, for a class. It is given before the topic and after it."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="checks")
    setup = models.ForeignKey(Setup, models.PROTECT, related_name="+")
    created = models.DateTimeField(default=timezone.now)
    # With a pupil's id, it gives their cards.
    seed = models.CharField(max_length=32, default=codes.new_seed)
    # Stored, so that an upgrade between before and after changes no cards.
    patterns_json = models.TextField()
    # Empty until `chances.py` has filled it in.
    chances_json = models.TextField(default="")
    # The rest is set only while pupils take it. This is when the last of them were called.
    opened = models.DateTimeField(null=True)
    # When the server was last known to be running.
    watched = models.DateTimeField(null=True)
    # `Lesson.paused` of the lesson that waits for it.
    lesson_paused = models.DateTimeField(null=True)
    # The class has gone on, and only those who were working go on with it.
    is_closing = models.BooleanField(default=False)

    LARGE_FIELDS = ("patterns_json", "chances_json")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["school_class"],
                condition=models.Q(opened__isnull=False),
                name="one_open_check",
            )
        ]

    def __str__(self) -> str:
        return f"check {self.pk}"

    @cached_property
    def patterns(self) -> tuple[Pattern, ...]:
        return msgspec.json.decode(self.patterns_json, type=tuple[Pattern, ...])

    @property
    def title(self) -> str:
        assert self.setup.heading
        return topic_of(self.setup.heading, self.setup.sections)

    @property
    def level(self) -> str:
        return say(LEVEL.options[self.setup.chosen["level"]])


class Sitting(models.Model):
    """One pupil's go at a check. Of several before, or several after, the latest counts."""

    # Every model has a method named `check`.
    of_check = models.ForeignKey(Check, models.CASCADE, related_name="sittings")
    is_after = models.BooleanField()
    student = models.ForeignKey(Student, models.CASCADE, related_name="sittings")
    match = models.OneToOneField(Match, models.CASCADE, related_name="sitting")
    # The pupil was away while their time ran, or was stopped early.
    interrupted = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"sitting {self.pk}"
