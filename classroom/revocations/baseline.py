"""A state of data from version 0.1.0, which recorded no revocations. See `inferring`."""

from collections import defaultdict
from collections.abc import Callable, Collection, Container
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

import msgspec

from classroom.revocations import keys
from classroom.revocations.keys import Account
from classroom.revocations.models import Kind, Revocation

COUNTED = ("roster_student", "roster_schoolclass", "play_move")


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
    accounts: dict[str, Account]
    last_logins: dict[str, datetime]
    links: list[str]

    def as_row(self, seen: datetime) -> dict[str, Any]:
        return {
            "school": self.school,
            "kind": Kind.BASELINE.value,
            "subject": seen.astimezone(UTC).isoformat(),
            "value_json": msgspec.json.encode(self).decode(),
            "version": int(seen.timestamp() * 1_000_000),
        }


def read(cursor: Any, tables: Container[str], highest_id: Callable[[str], int]) -> Baseline:
    """In raw SQL, since the data may lack some of the models' tables and columns."""

    def rows(table: str) -> list[dict[str, Any]]:
        if table not in tables:
            return []
        cursor.execute(f"SELECT * FROM {table} ORDER BY id")  # noqa: S608
        names = [column[0] for column in cursor.description]
        return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]

    teachers = {row["id"]: row for row in rows("accounts_teacher")}
    key_of = {pk: keys.of_moment(row["date_joined"]) for pk, row in teachers.items()}
    members = _grouped(rows("roster_student_classes"), "student_id", "schoolclass_id")
    taught = _grouped(rows("roster_schoolclass_teachers"), "schoolclass_id", "teacher_id")
    return Baseline(
        school=next(iter(key_of.values()), ""),
        highest_ids={table: highest_id(table) for table in COUNTED},
        pupils={row["id"]: _pupil(row, members[row["id"]]) for row in rows("roster_student")},
        teachers_of_classes={
            row["id"]: [key_of[pk] for pk in taught[row["id"]]]
            for row in rows("roster_schoolclass")
        },
        accounts={key_of[pk]: _account(row, key_of) for pk, row in teachers.items()},
        last_logins={
            key_of[pk]: keys.in_utc(row["last_login"])
            for pk, row in teachers.items()
            if row["last_login"]
        },
        links=[keys.of_moment(row["made"]) for row in rows("sso_link")],
    )


def drop_recorded_accounts(revocations: Collection[Revocation]) -> list[Revocation]:
    """Or a removed teacher's username and password hash would stay. Returns the changed baselines.

    No restore misses them, since an account's own revocation wins over what is inferred.
    """
    recorded = {one.subject for one in revocations if one.kind == Kind.ACCOUNT}
    changed = []
    for one in revocations:
        if one.kind != Kind.BASELINE:
            continue
        state = decoded(one.value_json)
        if dropped := recorded & state.accounts.keys():
            for key in dropped:
                del state.accounts[key]
            one.value_json = msgspec.json.encode(state).decode()
            changed.append(one)
    return changed


def decoded(text: str) -> Baseline:
    return msgspec.json.decode(text, type=Baseline)


def _pupil(row: dict[str, Any], classes: list[int]) -> Pupil:
    return Pupil(row["code_seed"], sha256(row["listed_as"].encode()).digest()[0], classes)


def _account(row: dict[str, Any], key_of: dict[Any, str]) -> Account:
    joined, trusted = keys.in_utc(row["date_joined"]), key_of.get(row.get("trusted_colleague_id"))
    return Account(row["username"], joined, row["password"], bool(row["is_active"]), trusted)


def _grouped(rows: list[dict[str, Any]], by: str, column: str) -> dict[int, list[int]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row[by]].append(row[column])
    return groups
