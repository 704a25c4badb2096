"""The tables that are live in this process."""

from typing import Any

from django.db import connection
from django.dispatch import receiver

from classroom.live.cluster.member import Member
from classroom.live.cluster.relay import Answerer
from classroom.live.table import LiveTable, Subscriber
from classroom.live.writer import Writer
from classroom.play.models import Match
from classroom.play.signals import matches_changed

# A reload does not stop a table. One that everybody has left stands still until they return.
SECONDS_EMPTY = 15

_tables: dict[int, LiveTable] = {}
_writer = Writer()
# The seats whose browsers have spoken since the caretaker's last round.
heard: set[int] = set()
member: Member | None = None


def join_other_processes(answerer: Answerer) -> None:
    """SQLite has one process, which has nobody to agree with."""
    global member
    if connection.vendor == "postgresql":
        member = Member(_writer, answerer)


def enter(match: Match, subscriber: Subscriber) -> LiveTable:
    if match.pk not in _tables:
        _tables[match.pk] = member.open_table(match) if member else LiveTable(match, _writer)
    table = _tables[match.pk]
    table.join(subscriber)
    return table


def leave(table: LiveTable, subscriber: Subscriber) -> None:
    table.subscribers.discard(subscriber)
    table.silent.discard(subscriber)
    if not table.subscribers:
        table.loop.call_later(SECONDS_EMPTY, _clear_if_empty, table)


def is_failing_to_store() -> bool:
    return _writer.is_failing or (member is not None and member.knows_of_a_failure)


def has_the_chores() -> bool:
    """Of several processes, one does what concerns the whole school."""
    return member is None or member.is_senior


@receiver(matches_changed)
def _notice_change(match_ids: list[int], **_signal: Any) -> None:
    for table in filter(None, map(_tables.get, match_ids)):
        table.loop.call_soon_threadsafe(table.notice_change)
    if member:
        member.announce(match_ids)


def _clear_if_empty(table: LiveTable) -> None:
    if not table.subscribers and _tables.get(table.match.pk) is table:
        del _tables[table.match.pk]
        table.close()
