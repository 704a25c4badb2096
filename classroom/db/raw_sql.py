"""For queries that run under the write lock, where every table would wait for the ORM."""

from datetime import datetime
from typing import Any

from django.db import connection


def rows(query: str, *values: object) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        adapt = cursor.db.ops.adapt_datetimefield_value
        adapted: list[Any] = [adapt(one) if isinstance(one, datetime) else one for one in values]
        cursor.execute(query, adapted or None)
        return list(cursor.fetchall()) if cursor.description else []
