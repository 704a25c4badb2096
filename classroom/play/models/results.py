"""What is copied out of the logs, so that reports need not read them."""

from django.db import models

from classroom.play.models.matches import Match, Seat
from classroom.roster.models import Student
from games.kinds.names import kind_named
from games.learning.evidence import Kind
from games.learning.written import Written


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
