from typing import Any

from django.db import models
from django.db.models import Q
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from classroom.accounts.models import Teacher
from classroom.roster.models import Student
from classroom.sso.configuration import LONGEST_ISSUER


class Link(models.Model):
    """A school account, and the one pupil or teacher whom it lets in."""

    issuer = models.CharField(max_length=LONGEST_ISSUER)
    account_digest = models.CharField(max_length=64, unique=True)
    student = models.OneToOneField(Student, models.CASCADE, null=True, related_name="+")
    teacher = models.OneToOneField(Teacher, models.CASCADE, null=True, related_name="+")
    made = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(student__isnull=False, teacher__isnull=True)
                | Q(student__isnull=True, teacher__isnull=False),
                name="link_to_one_person",
            )
        ]

    def __str__(self) -> str:
        return f"link to {self.issuer}"


@receiver(post_save, sender=Student)
def unlink_at_new_code(instance: Student, update_fields: frozenset[str] | None, **_: Any) -> None:
    """Whoever knew the old code may have linked an account of their own with it."""
    if "code_seed" in (update_fields or ()):
        Link.objects.filter(student=instance).delete()
