"""For queries under the write lock, where every table would wait for the ORM, or every second."""

from collections.abc import Sized
from datetime import datetime
from typing import Any

from django.db import connection


def marks(values: Sized) -> str:
    """The placeholders for a list."""
    return ", ".join(["%s"] * len(values))


def rows(query: str, *values: object) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        adapt = connection.ops.adapt_datetimefield_value
        adapted: list[Any] = [adapt(one) if isinstance(one, datetime) else one for one in values]
        cursor.execute(query, adapted or None)
        return list(cursor.fetchall()) if cursor.description else []
