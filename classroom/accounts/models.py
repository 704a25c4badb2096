from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models


class Teacher(AbstractUser):
    is_first = models.BooleanField(default=False, editable=False)
    # The one teacher who may make this one a link for a new password.
    trusted_colleague = models.ForeignKey(
        "self", models.SET_NULL, null=True, editable=False, related_name="trusted_by"
    )
    # Links for a new password are signed with it. No backup has it, so none can give such a link.
    link_seed = models.CharField(max_length=32, blank=True, editable=False)
    # Empty leaves them to the browser and the server.
    language = models.CharField(max_length=8, blank=True, editable=False)
    time_zone = models.CharField(max_length=64, blank=True, editable=False)

    # Set with the check of a login: this request is from a device that may only run lessons.
    is_paired = False

    class Meta:
        constraints = [
            # Of two who open the one-time link at the same moment, the database lets one in.
            models.UniqueConstraint(
                fields=["is_first"], condition=models.Q(is_first=True), name="one_first_teacher"
            )
        ]

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        """Kept in lower case, because SQLite cannot ignore the case of å, ä and ö."""
        return super().normalize_username(username).lower()


class PairedDevice(models.Model):
    """A link that pairs a device, and then the device. See `pairing.py`."""

    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="paired_devices")
    secret_digest = models.CharField(max_length=64, unique=True)
    # Keyed, and of the password's hash, as in a session.
    password_digest = models.CharField(max_length=64)
    # None until the link is used.
    paired = models.DateTimeField(null=True)
    ends = models.DateTimeField()

    def __str__(self) -> str:
        return f"device of teacher {self.teacher_id}"


class Failure(models.Model):
    """A wrong code or password, counted against a browser, an address or a username."""

    limit = models.CharField(max_length=30)
    culprit = models.CharField(max_length=64)
    expires = models.DateTimeField(db_index=True)

    class Meta:
        indexes = [models.Index(fields=["limit", "culprit"], name="failures_by_culprit")]

    def __str__(self) -> str:
        return f"{self.limit} until {self.expires}"
