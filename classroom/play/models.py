import hashlib
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from functools import cached_property, lru_cache
from typing import Any

import msgspec
from django.conf import settings
from django.db import models, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.db import locks
from classroom.roster.models import SchoolClass, Student
from games.cards.deck import Deck
from games.cards.drawing import is_a_stock
from games.cards.sections import in_sections
from games.engine.game import AnyGame
from games.engine.settings import Chosen, number_in
from games.kinds import DeckKind
from games.kinds.names import kind_named
from games.learning.evidence import Kind
from games.learning.written import Written
from games.messages import gettext_noop
from games.registry import GAMES

LOG_FORMAT = 1
# A lesson's length is a number of minutes, or one of these.
NO_LIMIT, BY_HAND = "no-limit", "by-hand"
USUAL_LENGTH = "20"
# In bytes of JSON.
LARGEST_DECK_IN_A_SETUP = 16_000


class Stock(models.Model):
    """The copy of a large deck, which all setups with just those cards share."""

    digest = models.CharField(max_length=64, primary_key=True)
    deck_json = models.TextField()

    def __str__(self) -> str:
        return self.digest


@lru_cache(maxsize=32)
def stock_by_digest(digest: str) -> Deck:
    return msgspec.json.decode(Stock.objects.get(pk=digest).deck_json, type=Deck)


@lru_cache(maxsize=32)
def _stored(deck: Deck) -> tuple[str, Stock | None]:
    """The JSON for a setup's own row, and the stock if the values are kept there instead."""
    whole = msgspec.json.encode(deck)
    if len(whole) <= LARGEST_DECK_IN_A_SETUP and not is_a_stock(deck):
        return whole.decode(), None
    heading = msgspec.json.encode(msgspec.structs.replace(deck, values=()))
    return heading.decode(), Stock(hashlib.sha256(whole).hexdigest(), whole.decode())


class Setup(models.Model):
    """A game, its settings and a copy of the deck. It is never changed, only replaced."""

    game_id = models.CharField(max_length=30)
    chosen = models.JSONField()
    # Empty for plain cards. With a stock, it is the deck without its values.
    deck_json = models.TextField(blank=True)
    stock = models.ForeignKey(Stock, models.PROTECT, null=True, related_name="+")
    # The ids of the ticked ones. None are ticked for the whole deck.
    sections = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.game_id

    def save(self, *args: Any, **options: Any) -> None:
        if not (self._state.adding and self.stock):
            return super().save(*args, **options)
        with transaction.atomic(savepoint=False):
            # The lock keeps it from being deleted with its last other setup.
            locks.lock_instances(self.stock)
            if not Stock.objects.filter(pk=self.stock_id).exists():
                Stock.objects.bulk_create([self.stock], ignore_conflicts=True)
            return super().save(*args, **options)

    @classmethod
    def of(
        cls, game: AnyGame, chosen: Chosen, deck: Deck | None, sections: Sequence[str] = ()
    ) -> "Setup":
        """Not yet saved."""
        deck_json, stock = _stored(deck) if deck else ("", None)
        setup = cls(
            game_id=game.id, chosen=chosen, deck_json=deck_json, stock=stock, sections=[*sections]
        )
        setup.whole_deck = deck
        return setup

    @classmethod
    def delete_if_unused(cls, pk: int) -> None:
        """In a transaction. Its stock goes too, unless another setup has it."""
        with suppress(models.ProtectedError):
            setups = cls.objects.filter(pk=pk)
            stocks = Stock.objects.filter(pk=setups.values_list("stock", flat=True).first())
            setups.delete()
            locks.lock_rows(stocks)
            stocks.delete()

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_id]

    @cached_property
    def heading(self) -> Deck | None:
        """For the deck's title, kind and sections. It may lack its values."""
        return msgspec.json.decode(self.deck_json, type=Deck) if self.deck_json else None

    @cached_property
    def whole_deck(self) -> Deck | None:
        return stock_by_digest(self.stock_id) if self.stock_id else self.heading

    @property
    def deck(self) -> Deck | None:
        """As it is played: the ticked sections."""
        return self.whole_deck and in_sections(self.whole_deck, tuple(self.sections))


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
    lesson = models.ForeignKey(Lesson, models.CASCADE, null=True, related_name="tables")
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


class Score(models.Model):
    """Copied from the log with the last move. A match that nobody moved in has none."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="score")
    # None where nobody scored.
    place = models.PositiveSmallIntegerField(null=True)
    points = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"{self.points} points"


class Evidence(models.Model):
    """A pupil's try at one form. Copied from the log when the match ends."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="evidence", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="evidence")
    move_number = models.PositiveIntegerField()
    made = models.DateTimeField()
    # At the school, which is where the pupil's teacher is.
    day = models.DateField()
    text = models.TextField()
    # Typed, chosen or matched.
    kind = models.CharField(max_length=10)
    right = models.BooleanField()
    helped = models.BooleanField(default=False)
    # The deck's id, and its kind as `games.kinds.names` has it.
    deck = models.TextField(blank=True)
    deck_kind = models.CharField(max_length=30, default="expressions")
    # None for what is no form of the deck, such as a combination.
    level = models.PositiveSmallIntegerField(null=True)
    # Ids, with spaces between. A named mistake does not count against the form's other skills.
    skills = models.TextField(blank=True)
    other_skills = models.TextField(blank=True)
    # As it was typed or chosen.
    answer = models.TextField(blank=True)
    taken_for = models.TextField(blank=True)
    mistake = models.CharField(max_length=40, blank=True)
    # Ids of those that give the same answer.
    other_mistakes = models.TextField(blank=True)
    took_ms = models.PositiveIntegerField(null=True)

    class Meta:
        indexes = [models.Index(fields=["student", "day"], name="evidence_by_day")]

    def __str__(self) -> str:
        return self.text

    @property
    def mistakes(self) -> list[str]:
        return f"{self.mistake} {self.other_mistakes}".split()

    @property
    def written(self) -> Written | None:
        """None for a wrong match that nothing explains, since it shows no answer."""
        if self.right or not (self.answer or self.mistake):
            return None
        answer, kind = self.answer or self.taken_for, kind_named(self.deck_kind)
        return Written(
            self.text,
            answer,
            Kind(self.kind),
            kind,
            self.mistake,
            is_ambiguous=bool(self.other_mistakes),
        )


class DayOfTries(models.Model):
    """A pupil's `Evidence` of one day, summed up. `log/days.py` keeps it true."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="days", db_index=False)
    day = models.DateField()
    summary_json = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["student", "day"], name="one_row_a_day")]

    def __str__(self) -> str:
        return f"{self.day} of pupil {self.student_id}"


class UncountedMatch(models.Model):
    """A finished match whose tries an upgrade is yet to count again."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"match {self.match_id}"
