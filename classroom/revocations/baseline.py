"""Version 0.1.0 recorded no revocations. They are worked out from two states of its data."""

from collections.abc import Iterator
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

import msgspec
from django.db import connection

from classroom.revocations import keys
from classroom.revocations.models import Kind
from classroom.ui.sequences import highest_id

PUPILS, CLASSES, MOVES = "roster_student", "roster_schoolclass", "play_move"


class Pupil(msgspec.Struct, frozen=True, array_like=True):
    seed: str
    # One byte, which mostly tells two pupils with one id apart, and cannot give a name away.
    check: int
    classes: list[int]


class Baseline(msgspec.Struct, frozen=True):
    school: str
    highest_ids: dict[str, int]
    pupils: dict[int, Pupil]
    teachers_of_classes: dict[int, list[str]]
    accounts: dict[str, keys.Account]
    last_logins: dict[str, datetime]
    links: list[str]

    def as_row(self, seen: datetime) -> dict[str, Any]:
        return {
            "school": self.school,
            "kind": Kind.BASELINE.value,
            "subject": seen.astimezone(UTC).isoformat(),
            "value_json": msgspec.json.encode(self, order="deterministic").decode(),
            "version": 0,
        }


def read(apps: Any) -> Baseline:
    """Of the default database, by the models that `apps` has for its tables."""
    teachers = apps.get_model("accounts.Teacher").objects.order_by("pk")
    pupils = apps.get_model("roster.Student").objects.prefetch_related("classes")
    classes = apps.get_model("roster.SchoolClass").objects.prefetch_related("teachers")
    return Baseline(
        school=keys.of_school(teachers),
        highest_ids={table: highest_id(connection, table) for table in (PUPILS, CLASSES, MOVES)},
        pupils={
            pupil.pk: Pupil(
                pupil.code_seed,
                sha256(pupil.listed_as.encode()).digest()[0],
                sorted(school_class.pk for school_class in pupil.classes.all()),
            )
            for pupil in pupils
        },
        teachers_of_classes={
            one.pk: sorted(map(keys.of_teacher, one.teachers.all())) for one in classes
        },
        accounts={keys.of_teacher(one): keys.Account.of(one) for one in teachers},
        last_logins={keys.of_teacher(one): one.last_login for one in teachers if one.last_login},
        links=sorted(map(keys.of_link, apps.get_model("sso.Link").objects.all())),
    )


def changes(earlier: Baseline, later: Baseline) -> Iterator[tuple[Kind, str, object]]:
    """That version deleted pupils and classes only by erasing them."""
    if earlier.school != later.school:
        return
    follows = _follows(earlier, later)
    # Where a restore came between, the two share only the ids up to the last pupil in both.
    shared = [
        (pk, pupil.classes)
        for pk, pupil in earlier.pupils.items()
        if follows or (pk in later.pupils and later.pupils[pk].seed == pupil.seed)
    ]
    last_pupil = max((pk for pk, _classes in shared), default=0)
    last_class = max((pk for _pupil, classes in shared for pk in classes), default=0)
    for pk, pupil in earlier.pupils.items():
        if pk <= last_pupil and pk not in later.pupils:
            yield Kind.ERASED_PUPIL, pupil.seed, None
    for pk in earlier.teachers_of_classes:
        if (follows or pk <= last_class) and pk not in later.teachers_of_classes:
            yield Kind.ERASED_CLASS, keys.of_class(earlier.school, pk), None
    if follows:
        yield from _changed_access(earlier, later)


def _changed_access(earlier: Baseline, later: Baseline) -> Iterator[tuple[Kind, str, object]]:
    for pk in earlier.pupils.keys() & later.pupils.keys():
        before, after = earlier.pupils[pk], later.pupils[pk]
        if before.seed != after.seed:
            yield Kind.REPLACED_CODE, before.seed, after.seed
        if before.classes != after.classes:
            classes = [keys.of_class(later.school, one) for one in after.classes]
            yield Kind.MOVED_PUPIL, before.seed, classes
    for pk, teachers in later.teachers_of_classes.items():
        if not set(earlier.teachers_of_classes.get(pk, ())) <= set(teachers):
            yield Kind.TEACHERS, keys.of_class(later.school, pk), teachers
    for key, account in later.accounts.items():
        yield Kind.ACCOUNT, key, account
    for key in set(earlier.links) - set(later.links):
        yield Kind.UNLINKED, key, None


def _follows(earlier: Baseline, later: Baseline) -> bool:
    """False at any sign that the later state grew from a backup older than the earlier one."""
    in_both = earlier.pupils.keys() & later.pupils.keys()
    return (
        all(later.highest_ids[table] >= most for table, most in earlier.highest_ids.items())
        and all(earlier.pupils[pk].check == later.pupils[pk].check for pk in in_both)
        and all(
            key in later.last_logins and later.last_logins[key] >= moment
            for key, moment in earlier.last_logins.items()
        )
    )
