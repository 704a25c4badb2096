"""The tables that are live in this process."""

from typing import TYPE_CHECKING, Any

from django.db import connection
from django.dispatch import receiver

from classroom.live.cluster.relay import Handler
from classroom.live.table import LiveTable, Subscriber
from classroom.live.writer import Writer
from classroom.play.models import Match
from classroom.play.signals import matches_changed, storage_checked

if TYPE_CHECKING:
    from classroom.live.cluster.process import Process

# A reload does not stop a table. One that everybody has left stands still until they return.
SECONDS_EMPTY = 15

_tables: dict[int, LiveTable] = {}
_writer = Writer()
# The seats whose browsers have spoken since a periodic task last stored that.
heard: set[int] = set()
# This process among the others on PostgreSQL. SQLite has only one.
process: "Process | None" = None


def join_cluster(handler: Handler) -> None:
    global process
    if connection.vendor == "postgresql":
        # It imports psycopg, which is optional.
        from classroom.live.cluster.process import Process

        process = Process(_writer, handler)


def enter(match: Match, subscriber: Subscriber) -> LiveTable:
    if match.pk not in _tables:
        _tables[match.pk] = process.open_table(match) if process else LiveTable(match, _writer)
    table = _tables[match.pk]
    table.join(subscriber)
    return table


def leave(table: LiveTable, subscriber: Subscriber) -> None:
    table.subscribers.discard(subscriber)
    table.silent.discard(subscriber)
    if not table.subscribers:
        table.loop.call_later(SECONDS_EMPTY, _clear_if_empty, table)


@receiver(storage_checked)
def is_failing_to_store(**_signal: Any) -> bool:
    return _writer.is_failing or (process is not None and process.has_a_failing_peer)


def is_leader() -> bool:
    """Of several processes, one runs the periodic tasks that concern the whole school."""
    return process is None or process.runs_periodic_tasks


@receiver(matches_changed)
def _notice_change(match_ids: list[int], **_signal: Any) -> None:
    for table in filter(None, map(_tables.get, match_ids)):
        table.loop.call_soon_threadsafe(table.notice_change)
    if process:
        process.announce_change(match_ids)


def _clear_if_empty(table: LiveTable) -> None:
    if not table.subscribers and _tables.get(table.match.pk) is table:
        del _tables[table.match.pk]
        table.close()
