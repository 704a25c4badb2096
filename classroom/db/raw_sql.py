"""For the few queries that run so often that the ORM would cost several times all the rest."""

from collections.abc import Sized
from datetime import UTC, datetime
from typing import Any

from django.db import connection


def rows(query: str, *values: object) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        adapt = cursor.db.ops.adapt_datetimefield_value
        adapted: list[Any] = [adapt(one) if isinstance(one, datetime) else one for one in values]
        cursor.execute(query, adapted or None)
        return list(cursor.fetchall()) if cursor.description else []


def marks(values: Sized) -> str:
    """What goes between the brackets of an `IN`."""
    return ", ".join(["%s"] * len(values)) or "NULL"


def aware(moment: datetime) -> datetime:
    """SQLite's times are in UTC, and do not say so."""
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
