"""Which database and channel layer the environment asks for. Django need not be set up."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from classroom.site import data_folder
from games.messages import Message, Refusal

EXTRA = ("psycopg", "psycopg_pool", "channels_redis")


def is_postgresql() -> bool:
    if not os.environ.get("DATABASE_URL"):
        return False
    if not all(map(find_spec, EXTRA)):
        advice = "Run `scripts/install postgres`, or install Kortlek as `kortlek[postgres]`."
        raise Refusal("environment", Message(f"DATABASE_URL needs the postgres extra. {advice}"))
    return True


def database(folder: Path) -> dict[str, Any]:
    if not is_postgresql():
        return sqlite(data_folder.database_in(folder))
    from classroom.site.storage.postgresql import address

    return address.for_django()


def sqlite(file: Path) -> dict[str, Any]:
    pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON"
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        # Opening one costs more than most pages' queries.
        "CONN_MAX_AGE": None,
        "OPTIONS": {"init_command": pragmas, "transaction_mode": "IMMEDIATE", "timeout": 10},
    }


def secret_key(folder: Path) -> str:
    if not is_postgresql():
        return data_folder.secret_key_in(folder)
    from classroom.site.storage.postgresql import key

    return key.read_or_make()


def redis_url() -> str | None:
    """SQLite has one process, which has nobody to tell."""
    url = os.environ.get("REDIS_URL")
    if not (url and is_postgresql()):
        return None
    from redis.asyncio.connection import parse_url

    try:
        parse_url(url)
        is_whole = bool(urlsplit(url).hostname) or url.startswith("unix:")
    except ValueError:
        is_whole = False
    if not is_whole:
        raise Refusal("environment", Message("REDIS_URL: write it like redis://localhost:6379"))
    return url


def channel_layers() -> dict[str, Any]:
    if not (url := redis_url()):
        return {}
    from classroom.site.storage.postgresql import address

    # Redis publishes across its numbered databases, so two schools' notices would mix.
    config = {"hosts": [url], "prefix": f"kortlek-{address.parameters()['dbname']}"}
    layer = "channels_redis.pubsub.RedisPubSubChannelLayer"
    return {"default": {"BACKEND": layer, "CONFIG": config}}
