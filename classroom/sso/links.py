"""Linking school accounts to people who are here already. Nobody is made or promoted by one."""

import json
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from classroom.accounts.models import Teacher
from classroom.db import locks
from classroom.roster.models import Student
from classroom.sso.access import provider
from classroom.sso.failures import Expired
from classroom.sso.models import Link


def digest_of(subject: str) -> str:
    """Keyed, so that the database alone cannot be matched with the provider's accounts."""
    account = json.dumps([provider().issuer, subject])
    return salted_hmac("school account", account, algorithm="sha256").hexdigest()


def in_force() -> QuerySet[Link]:
    """A link to a provider that the school has left lets nobody in."""
    return Link.objects.filter(issuer=provider().issuer)


def of(person: Student | Teacher) -> QuerySet[Link]:
    return Link.objects.filter(**_field_for(person))


def link(account_digest: str, person: Student | Teacher) -> bool:
    """Unless the account or the person is taken. The database's unique keys settle that.

    Raises `Expired` if the code or password that was just checked no longer holds.
    """
    unchanged = (
        Student.objects.filter(pk=person.pk, code_seed=person.code_seed)
        if isinstance(person, Student)
        else Teacher.objects.filter(pk=person.pk, password=person.password)
    )
    try:
        with transaction.atomic():
            locks.lock_rows(unchanged)
            if not unchanged.exists():
                raise Expired
            of(person).exclude(issuer=provider().issuer).delete()
            if isinstance(person, Student):
                # Last year's class is archived, and this year's list made a new pupil.
                former = Link.objects.filter(account_digest=account_digest, teacher=None)
                former.exclude(student__classes__archived=False).delete()
            Link.objects.get_or_create(
                issuer=provider().issuer, account_digest=account_digest, **_field_for(person)
            )
    except IntegrityError:
        return False
    return True


def _field_for(person: Student | Teacher) -> dict[str, Any]:
    return {"student" if isinstance(person, Student) else "teacher": person}
