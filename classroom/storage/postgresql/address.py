"""Reading DATABASE_URL, and connecting to it. No message repeats it, since it holds a password."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from games.messages import Message, Refusal

MOST_CONNECTIONS = 16
TIMEOUT_SECONDS = 10
# A database that vanishes without a word is given up in about as long.
DEFAULTS = {
    "application_name": "kortlek",
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": TIMEOUT_SECONDS * 1000,
}
SESSION = {
    "synchronous_commit": "on",
    # A process that has lost its network must let go of its locks.
    "tcp_keepalives_idle": 10,
    "tcp_keepalives_interval": 5,
    "tcp_keepalives_count": 3,
    # Compiling pays off only for queries far longer than these.
    "jit": "off",
}
# And so must one that has frozen.
WHILE_SERVING = {
    "lock_timeout": f"{TIMEOUT_SECONDS}s",
    "idle_in_transaction_session_timeout": "30s",
    "statement_timeout": "10min",
}
ADVICE = (
    "DATABASE_URL: write it like postgresql://kortlek:PASSWORD@localhost/kortlek,"
    " with %40 for an @ and %2F for a / in the password"
)


def parameters() -> dict[str, Any]:
    url = os.environ["DATABASE_URL"]
    # With an @ anywhere else, a piece of the password would be taken for a name, and be shown.
    is_plain = re.fullmatch(r"postgres(ql)?://([^@/]*@)?[^@]*", url)
    try:
        found: dict[str, Any] = conninfo_to_dict(url) if is_plain else {}
    except (psycopg.Error, ValueError):
        found = {}
    if not found.get("dbname") or not re.fullmatch("[0-9,]*", found.get("port", "")):
        raise Refusal("environment", Message(ADVICE))
    return DEFAULTS | found


def shown() -> str:
    found = parameters()
    place = ":".join(found[part] for part in ("host", "port") if found.get(part))
    return f"the PostgreSQL database {found['dbname']} at {place or 'this machine'}"


def for_django() -> dict[str, Any]:
    # The pool backs off for as long as it keeps trying, so it gives up soon and is asked again.
    pool = {"min_size": 1, "max_size": MOST_CONNECTIONS, "timeout": 1, "reconnect_timeout": 0.5}
    return _settings(SESSION | WHILE_SERVING, pool=pool)


def for_long_work() -> dict[str, Any]:
    """Django's settings for a connection outside the pool, with no limits on time."""
    return _settings(SESSION)


def connect() -> psycopg.Connection[Any]:
    """Outside Django, and with no limits on time."""
    with refusing():
        connection = psycopg.connect(**parameters(), autocommit=True)
        connection.execute(_set_up(SESSION))
        return connection


@contextmanager
def session() -> Iterator[psycopg.Connection[Any]]:
    with refusing(), connect() as connection:
        yield connection


@contextmanager
def refusing() -> Iterator[None]:
    try:
        yield
    except (psycopg.Error, UnicodeError) as error:
        # The other lines may quote a row.
        why = str(error).partition("\n")[0].rpartition("failed: ")[2].removeprefix("FATAL:")
        raise Refusal("database", Message(f"cannot use {shown()}: {why.strip()}")) from None


def _settings(session: Mapping[str, object], **more: Any) -> dict[str, Any]:
    options = parameters() | more
    name = options.pop("dbname")
    return {"ENGINE": __package__, "NAME": name, "OPTIONS": options, "SET_UP": _set_up(session)}


def _set_up(session: Mapping[str, object]) -> str:
    """A query, since PgBouncer refuses these as `options`. The address's own options decide."""
    rows = ", ".join(f"('{name}', '{value}')" for name, value in session.items())
    return (
        f"SELECT set_config(name, value, false) FROM (VALUES {rows}) AS ours (name, value)"  # noqa: S608
        " JOIN pg_settings USING (name) WHERE source <> 'client'"
    )
