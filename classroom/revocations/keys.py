"""Names for rows that are the same in every backup of a school, and in no other school's."""

from datetime import UTC, datetime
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
    return _of_moment(teacher.date_joined)


def of_link(link: Any) -> str:
    return _of_moment(link.made)


def of_school(teachers: Any) -> str:
    """When its first account was made. The secret key would not do, since it can be replaced."""
    joined = teachers.order_by("pk").values_list("date_joined", flat=True).first()
    return _of_moment(joined) if joined else ""


def of_class(school: str, class_id: int, uid: str = "") -> str:
    """A class from version 0.1.0 has no uid."""
    return uid or f"{school} {class_id}"


def _of_moment(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="microseconds")
