"""What all processes must agree on. With SQLite, the one data folder says it.

The table is no model's, since the settings need the secret key before any model can be used.
"""

import secrets
from typing import Any

import psycopg

from classroom.site.storage.postgresql import address, locks
from games.messages import Message, Refusal

SECRET_KEY = "secret key"  # noqa: S105 - the fact's name
LAST_DAILY_BACKUP = "last daily backup"


def secret_key() -> str:
    """Made by whichever process comes first."""
    with address.session() as session, session.transaction():
        _refuse_other_encodings(session)
        locks.wait_for(session, locks.MAKING_THE_KEY)
        session.execute(
            "CREATE TABLE IF NOT EXISTS kortlek_fact (name text PRIMARY KEY, value text NOT NULL)"
        )
        if not (key := read(session, SECRET_KEY)):
            key = secrets.token_urlsafe(50)
            write(session, SECRET_KEY, key)
        return key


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
