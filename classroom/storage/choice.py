"""Which database and channel layer the environment asks for. Django need not be set up."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from classroom.storage import data_folder
from games.messages import Message, Refusal

EXTRA = ("psycopg", "psycopg_pool", "channels_redis")


def is_postgresql() -> bool:
    if not os.environ.get("DATABASE_URL"):
        return False
    if not all(map(find_spec, EXTRA)):
        advice = "Run `scripts/install postgres`, or install its folder as `./kortlek[postgres]`."
        raise Refusal("environment", Message(f"DATABASE_URL needs the postgres extra. {advice}"))
    return True


def database(folder: Path) -> dict[str, Any]:
    if not is_postgresql():
        return _sqlite(data_folder.database_in(folder))
    from classroom.storage.postgresql import address

    return address.for_django()


def _sqlite(file: Path) -> dict[str, Any]:
    pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON"
    # In KiB. Each thread has a cache of its own, and the system's is behind them all.
    pragmas += "; PRAGMA cache_size=-512"
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        # Opening one costs more than most pages' queries.
        "CONN_MAX_AGE": None,
        "OPTIONS": {"init_command": pragmas, "transaction_mode": "IMMEDIATE", "timeout": 10},
    }


def shown(folder: Path) -> str:
    """Where the data is, for the terminal."""
    if not is_postgresql():
        return str(folder)
    from classroom.storage.postgresql import address

    return address.shown()


def redis_url() -> str | None:
    """SQLite has one process, which has nobody to tell."""
    url = os.environ.get("REDIS_URL")
    if not (url and is_postgresql()):
        return None
    from redis.asyncio.connection import parse_url

    try:
        parse_url(url)
        parts = urlsplit(url)
        # With an @ after the host, a piece of the password would be taken for it, and be shown.
        is_whole = bool(parts.hostname or parts.scheme == "unix")
        is_whole &= "@" not in parts.path + parts.query + parts.fragment
    except ValueError:
        is_whole = False
    if not is_whole:
        raise Refusal("environment", Message("REDIS_URL: write it like redis://localhost:6379"))
    return url


def refuse_unreachable_redis() -> None:
    """At the start, so that a wrong address is noticed. Later, play goes on without it."""
    if url := redis_url():
        import redis
        from redis.backoff import NoBackoff
        from redis.retry import Retry

        patience = {"socket_timeout": 5, "socket_connect_timeout": 5}
        try:
            with redis.from_url(url, retry=Retry(NoBackoff(), 0), **patience) as client:
                client.ping()
        except (redis.RedisError, TypeError, UnicodeError) as error:
            raise Refusal("redis", Message(f"cannot use the Redis in REDIS_URL: {error}")) from None


def channel_layers() -> dict[str, Any]:
    if not (url := redis_url()):
        return {}
    from classroom.storage.postgresql import address

    # Redis publishes across its numbered databases, so two schools' notices would mix.
    config = {"hosts": [url], "prefix": f"kortlek-{address.parameters()['dbname']}"}
    layer = "channels_redis.pubsub.RedisPubSubChannelLayer"
    return {"default": {"BACKEND": layer, "CONFIG": config}}
