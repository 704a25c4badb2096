"""Locks that last until the transaction ends. SQLite has one writer at a time, and needs none.

To avoid deadlocks, each transaction takes its locks before it writes, and in this order: classes,
pupils, lessons, tables.
"""

import zlib
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeVar

from django.db import connection, transaction
from django.db.models import Model, QuerySet

Row = TypeVar("Row", bound=Model)


def lock_rows(rows: QuerySet[Any]) -> None:
    if connection.features.has_select_for_update:
        list(_plain(rows).select_for_update(no_key=True).order_by("pk").values_list("pk"))


def lock_instances(*rows: Model) -> None:
    """They are of one model."""
    if rows:
        lock_rows(type(rows[0])._default_manager.filter(pk__in=[row.pk for row in rows]))


def lock_names(names: Iterable[str]) -> None:
    """Advisory locks, for what has no row to lock."""
    if connection.vendor == "postgresql":
        numbers = sorted(zlib.crc32(name.encode()) for name in names)
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(n) FROM unnest(%s::bigint[]) n", [numbers])


def skip_locked(rows: QuerySet[Row]) -> QuerySet[Row]:
    """Locks the rows that are free. For a periodic task that can leave the rest for next time."""
    if not connection.features.has_select_for_update:
        return rows
    free = _plain(rows).select_for_update(no_key=True, skip_locked=True).values_list("pk")
    return rows.model._default_manager.filter(pk__in=[pk for (pk,) in free])


def atomic_if_locking() -> AbstractContextManager[None]:
    """Around locks and one statement. On SQLite the statement is a transaction by itself."""
    return transaction.atomic() if connection.features.has_select_for_update else nullcontext()


def _plain(rows: QuerySet[Row]) -> QuerySet[Row]:
    """Without joins, whose rows would be locked too."""
    return rows.model._default_manager.filter(pk__in=rows.values("pk"))
