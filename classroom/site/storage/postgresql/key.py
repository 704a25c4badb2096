"""The secret key is kept in the database, so that no two processes can have different ones."""

import secrets
from typing import Any

import psycopg

from classroom.site.storage.postgresql import address, locks
from games.messages import Message, Refusal

TABLE = "kortlek_secret_key"


def read_or_make() -> str:
    try:
        with address.connect() as connection, connection.transaction():
            _refuse_other_encodings(connection)
            connection.execute("SELECT pg_advisory_xact_lock(%s, %s)", locks.MAKING_THE_KEY)
            connection.execute(f"CREATE TABLE IF NOT EXISTS {TABLE} (key text PRIMARY KEY)")
            if not (key := read(connection)):
                key = secrets.token_urlsafe(50)
                write(connection, key)
            return key
    except psycopg.Error as error:
        problem = f"cannot use {address.shown()}: {address.reason(error)}"
        raise Refusal("database", Message(problem)) from None


def read(connection: psycopg.Connection[Any]) -> str:
    row = connection.execute(f"SELECT key FROM {TABLE}").fetchone()  # noqa: S608
    return row[0] if row else ""


def write(connection: psycopg.Connection[Any], key: str) -> None:
    connection.execute(f"DELETE FROM {TABLE}")  # noqa: S608
    connection.execute(f"INSERT INTO {TABLE} VALUES (%s)", [key])  # noqa: S608


def _refuse_other_encodings(connection: psycopg.Connection[Any]) -> None:
    if connection.info.parameter_status("server_encoding") != "UTF8":
        advice = "Create it with `createdb --encoding UTF8 --template template0`."
        raise Refusal("database", Message(f"{address.shown()} cannot hold every name. {advice}"))
