"""Names for rows that are the same in every backup of a school, and in no other school's."""

from datetime import UTC, datetime
from hashlib import sha256
from typing import Any, Self

import msgspec


class Account(msgspec.Struct, frozen=True):
    """All that decides who gets in as a teacher."""

    username: str
    joined: datetime
    password: str
    is_active: bool
    trusted_colleague: str | None

    @classmethod
    def of(cls, teacher: Any) -> Self:
        trusted = teacher.trusted_colleague and of_teacher(teacher.trusted_colleague)
        fields = teacher.username, teacher.date_joined, teacher.password, teacher.is_active
        return cls(*fields, trusted)


def of_teacher(teacher: Any) -> str:
    return of_moment(teacher.date_joined)


def of_link(link: Any) -> str:
    return of_moment(link.made)


def of_school(teachers: Any) -> str:
    """When its first account was made. The secret key would not do, since it can be replaced."""
    joined = teachers.order_by("pk").values_list("date_joined", flat=True).first()
    return of_moment(joined) if joined else ""


def of_class(school: str, class_id: int) -> str:
    """For a class from version 0.1.0, which has no uid."""
    return f"{school} {class_id}"


def of_secret_key(secret_key: str) -> str:
    return sha256(secret_key.encode()).hexdigest()


def of_moment(moment: datetime | str) -> str:
    return in_utc(moment).isoformat(timespec="microseconds")


def in_utc(stored: datetime | str) -> datetime:
    """SQLite stores a moment as text, in UTC but without saying so."""
    moment = datetime.fromisoformat(str(stored))
    return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
