"""Inviting colleagues by link, and sharing a class with them."""

from datetime import timedelta

from django.core import signing
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from classroom.accounts import secret_links
from classroom.accounts.models import Teacher
from classroom.db import locks
from classroom.roster.models import Invitation, SchoolClass

INVITATION_LASTS = timedelta(days=7)


def invite(teacher: Teacher, school_class: SchoolClass | None) -> Invitation:
    expires = timezone.now() + INVITATION_LASTS
    return Invitation.objects.create(invited_by=teacher, school_class=school_class, expires=expires)


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires__gt=timezone.now()).order_by("pk")


def path_of(invitation: Invitation) -> str:
    # Signed, so that the database alone does not give the link.
    return secret_links.path_to("roster:join", token=_signer().sign(invitation.seed))


def invitation_for(token: str) -> Invitation | None:
    try:
        return open_invitations().filter(seed=_signer().unsign(token)).first()
    except signing.BadSignature:
        return None


@transaction.atomic
def accept(invitation: Invitation, teacher: Teacher) -> bool:
    """Use the invitation up and save a new teacher, unless someone else was quicker.

    Raises ValidationError if the new teacher's username has just been taken.
    """
    locks.lock_names([f"username {teacher.username}"])
    locks.lock_rows(SchoolClass.objects.filter(pk__in=[invitation.school_class_id]))
    deleted, _kinds = Invitation.objects.filter(pk=invitation.pk).delete()
    if not deleted:
        return False
    if teacher.pk is None:
        teacher.validate_unique()
        teacher.save()
    if invitation.school_class:
        invitation.school_class.teachers.add(teacher)
    return True


@transaction.atomic
def remove(school_class: SchoolClass, teacher: Teacher) -> bool:
    """Take the class from a teacher, unless nobody else teaches it."""
    locks.lock_instances(school_class)
    if not school_class.teachers.exclude(pk=teacher.pk).exists():
        return False
    school_class.teachers.remove(teacher)
    # The teacher has seen every open link to the class, and could come back through one.
    Invitation.objects.filter(school_class=school_class).delete()
    return True


def _signer() -> signing.Signer:
    return signing.Signer(salt="invitation", sep=".")
