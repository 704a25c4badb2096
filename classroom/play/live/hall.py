"""The tables that are live in this process."""

from collections.abc import Iterable

from django.db import transaction

from classroom.play.live.table import LiveTable, Watcher
from classroom.play.live.writer import Writer
from classroom.play.models import Match

# A reload does not stop a table. One that everybody has left stands still until they return.
SECONDS_EMPTY = 15

_tables: dict[int, LiveTable] = {}
_writer = Writer()
# The seats whose browsers have spoken since the caretaker's last round.
heard: set[int] = set()


def enter(match: Match, watcher: Watcher) -> LiveTable:
    if match.pk not in _tables:
        _tables[match.pk] = LiveTable(match, _writer)
    table = _tables[match.pk]
    table.join(watcher)
    return table


def leave(table: LiveTable, watcher: Watcher) -> None:
    table.watchers.discard(watcher)
    if not table.watchers:
        table.loop.call_later(SECONDS_EMPTY, _clear_if_empty, table)


def is_failing_to_store() -> bool:
    return _writer.is_failing


def notice_change(match_ids: Iterable[int]) -> None:
    """Tell tables, from any thread and after the commit, that their log or conditions changed."""
    changed = list(match_ids)

    def tell() -> None:
        for table in filter(None, map(_tables.get, changed)):
            table.loop.call_soon_threadsafe(table.notice_change)

    transaction.on_commit(tell)


def _clear_if_empty(table: LiveTable) -> None:
    if not table.watchers and _tables.get(table.match.pk) is table:
        del _tables[table.match.pk]
        table.close()
