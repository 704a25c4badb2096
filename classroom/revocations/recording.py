"""Storing a revocation, in the transaction that makes the change."""

import time

import msgspec
from django.conf import settings
from django.db import transaction

from classroom.accounts.models import Teacher
from classroom.revocations import keys, mirror
from classroom.revocations.models import Kind, Revocation
from classroom.roster.models import SchoolClass
from classroom.ui import locks


@transaction.atomic
def record(kind: Kind, subject: str, value: object = None) -> None:
    locks.hold_names([f"{kind} {subject}"])
    earlier = Revocation.objects.filter(kind=kind, subject=subject).first()
    stored = earlier or Revocation(kind=kind, subject=subject, version=0)
    stored.school = keys.of_school(Teacher.objects)
    stored.value_json = msgspec.json.encode(value).decode()
    # The time orders changes on two computers, and the count those under a date that went back.
    stored.version = max(stored.version + 1, time.time_ns() // 1000)
    stored.save()
    transaction.on_commit(lambda: mirror.add(settings.DATA, [stored]), robust=True)


def is_recorded(kind: Kind, subject: str) -> bool:
    return Revocation.objects.filter(kind=kind, subject=subject).exists()


def key_of(school_class: SchoolClass) -> str:
    return keys.of_class(keys.of_school(Teacher.objects), school_class.pk, school_class.uid)
