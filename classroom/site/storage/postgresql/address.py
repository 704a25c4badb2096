"""Reading DATABASE_URL, and connecting to it. No message repeats it, since it holds a password."""

import os
import re
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from games.messages import Message, Refusal

MOST_CONNECTIONS = 12
SECONDS_OF_PATIENCE = 10
# A database that vanishes without a word is given up in about as long.
DEFAULTS = {
    "application_name": "kortlek",
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": SECONDS_OF_PATIENCE * 1000,
}
SESSION = {
    "synchronous_commit": "on",
    "lock_timeout": f"{SECONDS_OF_PATIENCE}s",
    # A process that has frozen or lost its network must let go of its locks.
    "idle_in_transaction_session_timeout": "30s",
    "tcp_keepalives_idle": "10",
    "tcp_keepalives_interval": "5",
    "tcp_keepalives_count": "3",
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
    found = parameters()
    session = [f"-c {name}={value}" for name, value in SESSION.items()]
    found["options"] = " ".join([*session, found.get("options", "")])
    pool = {"min_size": 1, "max_size": MOST_CONNECTIONS, "timeout": SECONDS_OF_PATIENCE}
    return {
        "ENGINE": "classroom.site.storage.postgresql",
        "NAME": found.pop("dbname"),
        # The pool backs off for as long as it keeps trying, so it is to give up and start anew.
        "OPTIONS": {**found, "pool": {**pool, "reconnect_timeout": 0.5}},
    }


def connect() -> psycopg.Connection[Any]:
    """Outside Django and its pool, and with no limit on how long it may wait for a lock."""
    try:
        return psycopg.connect(**parameters(), autocommit=True)
    except (psycopg.Error, UnicodeError) as error:
        raise Refusal("database", Message(f"cannot reach {shown()}: {reason(error)}")) from None


def reason(error: Exception) -> str:
    """The first line of the server's words. The others may quote a row."""
    first = str(error).partition("\n")[0]
    return " ".join(first.rpartition("failed: ")[2].removeprefix("FATAL:").split())
