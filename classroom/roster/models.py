from typing import Any

from django.conf import settings
from django.db import models, transaction
from django.utils.translation import gettext_lazy as _

from classroom.db import locks
from classroom.roster import codes

LONGEST_CLASS_NAME = 60


class SchoolClass(models.Model):
    name = models.CharField(_("name"), max_length=LONGEST_CLASS_NAME)
    teachers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="classes")
    archived = models.BooleanField(default=False)
    practice_closed = models.BooleanField(default=False)
    language = models.CharField(max_length=8, blank=True, editable=False)
    # Tells it from a class that gets the same id after a restore, or at another school.
    uid = models.CharField(max_length=32, default=codes.new_seed, editable=False)
    # When it was last given its name for a new school year.
    year_began = models.DateTimeField(null=True, editable=False)

    def __str__(self) -> str:
        return self.name


class Student(models.Model):
    """A pupil. The history belongs to the pupil and not to a class, so it follows a move."""

    class Time(models.IntegerChoices):
        """In per cent of a turn's usual time."""

        USUAL = 100, _("As the others")
        HALF_AGAIN = 150, _("Half as much again")
        DOUBLE = 200, _("Twice as much")
        UNLIMITED = 0, _("No limit")

    name = models.CharField(_("name"), max_length=100)
    # The name in the class list, by which the next import knows a pupil who has been renamed.
    listed_as = models.CharField(max_length=100, blank=True, editable=False)
    classes = models.ManyToManyField(SchoolClass, related_name="students")
    # Set while the pupil is in no class, so that the last class's teachers still reach the history.
    taken_out_of = models.ForeignKey(
        SchoolClass, models.SET_NULL, null=True, editable=False, related_name="former_students"
    )
    # So that an old class list does not make a second pupil of one who has moved.
    earlier_classes = models.ManyToManyField(SchoolClass, related_name="+", editable=False)
    level = models.PositiveSmallIntegerField(
        _("level"), null=True, blank=True, choices=[(0, "0"), (1, "1"), (2, "2"), (3, "3")]
    )
    time = models.PositiveSmallIntegerField(_("time"), choices=Time, default=Time.USUAL)
    language = models.CharField(max_length=8, blank=True, editable=False)
    last_seen = models.DateTimeField(null=True, editable=False)
    code_seed = models.CharField(max_length=32, default=codes.new_seed, editable=False)
    code_digest = models.CharField(max_length=64, unique=True, editable=False)

    # Not stored: `access.pupil_with` reads them from the pupil's class and its teachers.
    class_language = ""
    time_zone = ""

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        self.code_digest = codes.digest(self.code)
        super().save(**options)

    @property
    def code(self) -> str:
        """As it is printed, in two groups."""
        code = codes.from_seed(self.code_seed)
        return f"{code[:4]} {code[4:]}"

    @transaction.atomic
    def replace_code(self) -> None:
        """Does nothing if the pupil has just been erased."""
        locks.lock_instances(self)
        if Student.objects.filter(pk=self.pk).exists():
            self.code_seed = codes.new_seed()
            self.save(update_fields=["code_seed", "code_digest"])


class Invitation(models.Model):
    """Lets one colleague make an account, and teach the class if one is named."""

    invited_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, null=True, related_name="+")
    seed = models.CharField(max_length=32, unique=True, default=codes.new_seed)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"invitation from {self.invited_by}"
