"""Taking turns inside a transaction. SQLite has one writer at a time, and needs none of this.

So that no two transactions wait for each other, each takes its locks before it writes, and in
this order: classes, pupils, lessons, tables.
"""

import zlib
from collections.abc import Iterable
from typing import Any, TypeVar

from django.db import connection
from django.db.models import Model, QuerySet

Row = TypeVar("Row", bound=Model)


def hold(rows: QuerySet[Any]) -> None:
    """Until the commit, nobody else changes these rows or holds them."""
    if connection.features.has_select_for_update:
        list(_plain(rows).select_for_update(no_key=True).order_by("pk").values_list("pk"))


def hold_rows(*rows: Model) -> None:
    """They are of one kind."""
    if rows:
        hold(type(rows[0])._default_manager.filter(pk__in=[row.pk for row in rows]))


def hold_names(names: Iterable[str]) -> None:
    """For what has no row to hold."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            for number in sorted(zlib.crc32(name.encode()) for name in names):
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [number])


def unheld(rows: QuerySet[Row]) -> QuerySet[Row]:
    """Those that nobody holds, now held. For a chore that can leave the rest for its next round."""
    if not connection.features.has_select_for_update:
        return rows
    free = _plain(rows).select_for_update(no_key=True, skip_locked=True).values_list("pk")
    return rows.model._default_manager.filter(pk__in=[pk for (pk,) in free])


def _plain(rows: QuerySet[Row]) -> QuerySet[Row]:
    """Without joins, whose rows would be locked too."""
    return rows.model._default_manager.filter(pk__in=rows.values("pk"))
