"""What all processes must agree on. With SQLite, the one data folder says it.

The table is no model's, since the settings need the secret key before any model can be used.
"""

from typing import Any

import psycopg

from classroom.storage.postgresql import address, locks
from classroom.storage.secret_key import new as new_key
from games.messages import Message, Refusal

SECRET_KEY = "secret key"  # noqa: S105 - the fact's name


def secret_key() -> str:
    """Made by whichever process comes first. Empty if a school has lost it."""
    with address.session() as session, session.transaction():
        _refuse_other_encodings(session)
        locks.wait_for(session, locks.MAKING_THE_KEY)
        session.execute(
            "CREATE TABLE IF NOT EXISTS kortlek_fact (name text PRIMARY KEY, value text NOT NULL)"
        )
        if not ((key := read(session, SECRET_KEY)) or holds_a_school(session)):
            write(session, SECRET_KEY, key := new_key())
        return key


def holds_a_school(session: psycopg.Connection[Any]) -> bool:
    return bool(rows_in(session, "accounts_teacher", "id"))


def rows_in(session: psycopg.Connection[Any], table: str, columns: str) -> list[Any]:
    """Empty where there is no such table."""
    if session.execute("SELECT to_regclass(%s)", [table]).fetchone() == (None,):
        return []
    return session.execute(f"SELECT {columns} FROM {table}").fetchall()  # noqa: S608


def read(session: psycopg.Connection[Any], name: str) -> str:
    row = session.execute("SELECT value FROM kortlek_fact WHERE name = %s", [name]).fetchone()
    return row[0] if row else ""


def write(session: psycopg.Connection[Any], name: str, value: str) -> None:
    session.execute(
        "INSERT INTO kortlek_fact VALUES (%s, %s)"
        " ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        [name, value],
    )


def _refuse_other_encodings(session: psycopg.Connection[Any]) -> None:
    if session.info.parameter_status("server_encoding") != "UTF8":
        advice = "Create it with `createdb --encoding UTF8 --template template0`."
        raise Refusal("database", Message(f"{address.shown()} cannot hold every name. {advice}"))
