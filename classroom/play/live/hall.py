"""The tables that are live in this process."""

from classroom.play.live.table import LiveTable, Watcher
from classroom.play.live.writer import Writer
from classroom.play.models import Match
from games.engine.players import Strength

# A reload does not stop a table. One that everybody has left stands still until they return.
SECONDS_EMPTY = 15

_tables: dict[int, LiveTable] = {}
_writer = Writer()


def enter(match: Match, bots: dict[int, Strength], watcher: Watcher) -> LiveTable:
    if match.pk not in _tables:
        _tables[match.pk] = LiveTable(match, bots, _writer)
    table = _tables[match.pk]
    table.join(watcher)
    return table


def leave(table: LiveTable, watcher: Watcher) -> None:
    table.watchers.discard(watcher)
    if not table.watchers:
        table.loop.call_later(SECONDS_EMPTY, _clear_if_empty, table)


def notice_advance(match_id: int) -> None:
    """Tell a table, from any thread, that its log has grown."""
    if table := _tables.get(match_id):
        table.loop.call_soon_threadsafe(table.notice_advance)


def _clear_if_empty(table: LiveTable) -> None:
    if not table.watchers and _tables.get(table.match.pk) is table:
        del _tables[table.match.pk]
        table.close()
