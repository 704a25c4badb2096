"""Storing a revocation, in the transaction that makes the change."""

import time
from collections.abc import Mapping

import msgspec
from django.conf import settings
from django.db import connection, transaction
from django.db.models import Max

from classroom.accounts.models import Teacher
from classroom.db import locks
from classroom.revocations import baseline, keys, mirror
from classroom.revocations.models import Kind, Revocation
from classroom.roster.models import SchoolClass


def record(kind: Kind, subject: str, value: object = None) -> None:
    record_each(kind, {subject: value})


@transaction.atomic
def record_each(kind: Kind, values: Mapping[str, object]) -> None:
    """By subject, in a fixed number of queries and one write to the mirror."""
    locks.lock_names(f"{kind} {subject}" for subject in values)
    # The time orders changes on two computers, and the count those under a date that went back.
    highest = Revocation.objects.aggregate(most=Max("version", default=0))["most"]
    alike = {"kind": kind, "school": _school(), "version": max(highest + 1, _now())}
    stored = Revocation.objects.bulk_create(
        (
            Revocation(subject=subject, value_json=msgspec.json.encode(value).decode(), **alike)
            for subject, value in values.items()
        ),
        update_conflicts=True,
        unique_fields=["kind", "subject"],
        update_fields=["school", "value_json", "version"],
    )
    if kind == Kind.ACCOUNT:
        with_accounts = Revocation.objects.filter(kind__in=[Kind.ACCOUNT, Kind.BASELINE])
        for one in baseline.drop_recorded_accounts(list(with_accounts)):
            one.save()
    transaction.on_commit(lambda: mirror.add(settings.DATA, stored), robust=True)


def record_new_key() -> None:
    """Also for data that has not been upgraded, where only the mirror can hold it."""
    digest = keys.of_secret_key(settings.SECRET_KEY)
    if Revocation._meta.db_table in connection.introspection.table_names():
        record(Kind.NEW_KEY, _school(), digest)
    else:
        school = keys.of_school(Teacher.objects)
        row = {"school": school, "subject": school, "value_json": f'"{digest}"'}
        mirror.add(settings.DATA, [Revocation(kind=Kind.NEW_KEY, version=_now(), **row)])


def record_account(teacher: Teacher) -> None:
    record(Kind.ACCOUNT, keys.of_teacher(teacher), keys.Account.of(teacher))


def record_successor(giver: Teacher, receiver: Teacher) -> None:
    record(Kind.SUCCESSOR, keys.of_teacher(giver), keys.of_teacher(receiver))
    # A backup may be older than the receiver's account.
    record_account(receiver)


def is_recorded(kind: Kind, subject: str) -> bool:
    return Revocation.objects.filter(kind=kind, subject=subject).exists()


def key_of(school_class: SchoolClass) -> str:
    return school_class.uid or keys.of_class(_school(), school_class.pk)


def _school() -> str:
    """As first recorded, since the account that it is named for can be removed."""
    recorded = Revocation.objects.exclude(school="").order_by("pk").values_list("school", flat=True)
    return recorded.first() or keys.of_school(Teacher.objects)


def _now() -> int:
    return time.time_ns() // 1000
