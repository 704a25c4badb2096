"""Each match of a lesson as far as it has come. A stored move is folded once, and remembered."""

from collections import OrderedDict
from dataclasses import dataclass, replace
from datetime import datetime
from threading import Lock

import msgspec

from classroom.play.models import Match, Move
from classroom.play.move_log import entry_of
from games.learning.evidence import Evidence

MATCHES_REMEMBERED = 1000


@dataclass(frozen=True)
class Try:
    evidence: Evidence
    made: datetime
    took_ms: int


@dataclass(frozen=True)
class SeatSoFar:
    figure: int | None = None
    awaited_since: datetime | None = None
    """Since when the seat has had a move to make, and has made none."""
    lapses: int = 0
    """Turns in a row that went by without a move."""
    tries: tuple[Try, ...] = ()


class Follower:
    def __init__(self, match: Match, seats: int) -> None:
        self._game = match.game
        self._state = self._game.start(match.deal)
        self._thinking_from = [0] * seats
        self._moves = 0
        self._is_over = False
        self.seats = [SeatSoFar()] * seats
        self._look(match.started, 0, None)

    def catch_up(self, match: Match) -> None:
        if self._is_over:
            return
        for move in Move.objects.filter(match=match, number__gte=self._moves):
            self._apply(move)
        if self._game.result(self._state):
            self._is_over, self._state = True, None

    def _apply(self, move: Move) -> None:
        game, found = self._game, list[Evidence]()
        for event in entry_of(move, game).events:
            # Without a browser's id it was a bot's or the clock's, and says nothing of a pupil.
            if move.token:
                found += game.evidence(self._state, event)
            self._state = game.evolve(self._state, event, move.table_ms)
        if move.seat is not None:
            seat, took = self.seats[move.seat], move.table_ms - self._thinking_from[move.seat]
            tries = (*seat.tries, *(Try(one, move.stored, took) for one in found))
            self.seats[move.seat] = SeatSoFar(tries=tries)
        self._look(move.stored, move.table_ms, move.seat)
        self._moves += 1

    def _look(self, when: datetime, table_ms: int, mover: int | None) -> None:
        for number, glance in enumerate(self._game.glance(self._state)):
            seat = self.seats[number]
            if glance.is_awaited and not seat.awaited_since:
                self._thinking_from[number] = table_ms
            has_lapsed = bool(seat.awaited_since) and not glance.is_awaited and mover is None
            self.seats[number] = replace(
                seat,
                figure=glance.figure,
                awaited_since=(seat.awaited_since or when) if glance.is_awaited else None,
                lapses=seat.lapses + has_lapsed,
            )


_followers: OrderedDict[tuple[int, datetime], Follower] = OrderedDict()
# Each request has a thread of its own.
_lock = Lock()


def so_far(match: Match) -> tuple[SeatSoFar, ...]:
    # An id is given out again after a rollback.
    key = match.pk, match.started
    with _lock:
        seats = len(match.seats.all())
        try:
            follower = _followers.pop(key, None) or Follower(match, seats)
            follower.catch_up(match)
        except msgspec.DecodeError:
            # Its own table reports a damaged log. The rest of the board goes on.
            return (SeatSoFar(),) * seats
        _followers[key] = follower
        if len(_followers) > MATCHES_REMEMBERED:
            _followers.popitem(last=False)
        return tuple(follower.seats)
