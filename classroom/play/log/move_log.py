"""The stored log of each match. It is the truth: all else is folded from it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache, partial
from random import SystemRandom
from typing import Any

import msgspec
from django.db import connection, transaction
from django.utils import timezone

from classroom.db import locks
from classroom.db.raw_sql import rows
from classroom.play.locks import lock_tables_of
from classroom.play.log import learning, series
from classroom.play.models import Match, Move, Seat
from games.engine import match as engine
from games.engine import scoring
from games.engine.game import AnyGame
from games.engine.log import Entry
from games.engine.players import Result
from games.learning.evidence import Evidence

# Raw SQL, since these run under the write lock.
INSERT = """
    INSERT INTO play_move (match_id, number, seat, token, table_ms, events_json, stored)
    VALUES (%s, %s, %s, %s, %s, %s, %s) ON CONFLICT DO NOTHING
"""
END = "UPDATE play_match SET ended = %s WHERE id = %s"
INSERT_SCORE = """
    INSERT INTO play_score (seat_id, place, points)
    SELECT id, %s, %s FROM play_seat WHERE match_id = %s AND number = %s
"""


class PlainMove(msgspec.Struct, frozen=True):
    """A stored move, for those who read many and have no use for a model."""

    match_id: int
    number: int
    seat: int | None
    token: str
    table_ms: int
    events_json: str
    stored: datetime


@dataclass(frozen=True)
class NewMove:
    match_id: int
    number: int
    entry: Entry[Any]
    token: str
    result: Result | None
    """Set on the move that ends the match, as is the whole match's evidence."""
    evidence: Sequence[tuple[int, int, Evidence]] = ()
    counts: bool = False
    plays_on: series.PlaysOn = lambda totals: False
    by_the_teacher: bool = False
    """A match that the teacher cuts short is not followed by another by itself."""


def next_move(match_id: int, position: engine.Match, entry: Entry[Any], token: str = "") -> NewMove:
    """The last move takes some milliseconds, which are best spent before the transaction."""
    result = position.game.result(position.state_after(entry))
    move = NewMove(match_id, len(position.entries), entry, token, result)
    if not result:
        return move
    ended = position.after(entry)
    return replace(
        move,
        evidence=list(ended.evidence()),
        counts=scoring.counts(ended.entries),
        plays_on=partial(position.game.plays_on, position.deal),
    )


def fold(match: Match, moves: Iterable[Move] | None = None) -> engine.Match:
    stored = match.moves.all() if moves is None else moves
    return engine.Match(match.game, match.deal, (entry_of(move, match.game) for move in stored))


def stand_in_moves(seat: Seat) -> set[int]:
    """The numbers of the moves that a bot made for a pupil. They have no browser's id."""
    if not seat.student_id:
        return set()
    moves = Move.objects.filter(match=seat.match_id, seat=seat.number, token="")
    return set(moves.values_list("number", flat=True))


def entry_of(move: Move | PlainMove, game: AnyGame) -> Entry[Any]:
    return Entry(move.seat, move.table_ms, _events_decoder(game).decode(move.events_json))


@cache
def _events_decoder(game: AnyGame) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(tuple.__class_getitem__((game.event_type, ...)))


def append(moves: Sequence[NewMove]) -> list[bool]:
    """Store moves in one transaction. False for one whose number someone else took first."""
    is_one_statement = len(moves) == 1 and not moves[0].result
    with locks.atomic_if_locking() if is_one_statement else transaction.atomic():
        lock_tables_of({move.match_id for move in moves})
        return _insert(moves)


def _insert(moves: Sequence[NewMove]) -> list[bool]:
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    stored = []
    with connection.cursor() as cursor:
        for move in moves:
            entry = move.entry
            events = msgspec.json.encode(entry.events).decode()
            row = (move.match_id, move.number, entry.seat, move.token, entry.at, events, now)
            cursor.execute(INSERT, row)
            stored.append(cursor.rowcount == 1)
            if stored[-1] and move.result:
                _finish(move, move.result)
    return stored


def _finish(last: NewMove, result: Result) -> None:
    learning.store_evidence(last.match_id, last.evidence)
    rows(END, timezone.now(), last.match_id)
    if last.counts:
        scores = enumerate(zip(scoring.places_by_points(result.points), result.points, strict=True))
        with connection.cursor() as cursor:
            cursor.executemany(INSERT_SCORE, [(*row, last.match_id, seat) for seat, row in scores])
    points = result.points if last.counts else [0] * len(result.points)
    series.add_points(last.match_id, points, last.plays_on, deal_next=not last.by_the_teacher)


def end(match: Match) -> None:
    """End a match as it stands, from outside its live table."""
    while not (position := fold(match, Move.objects.filter(match=match))).result:
        move = next_move(match.pk, position, position.end(position.last_at, SystemRandom()))
        if all(append([replace(move, by_the_teacher=True)])) and move.result:
            return
