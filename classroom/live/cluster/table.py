"""A table that other processes may have too. The log's unique key decides between them."""

import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec
from django.db import OperationalError

from classroom.live.cluster.clock import SharedClock
from classroom.live.cluster.messages import Changed, Moved, StoreFailed, TableStatus
from classroom.live.table import REPEATED, LiveTable, MoveRequest
from classroom.live.writer import NotStored, Writer
from classroom.play.conditions import Conditions
from classroom.play.log.move_log import NewMove
from classroom.play.models import Match, Move
from games.engine.log import Entry
from games.messages import Refusal

if TYPE_CHECKING:
    from classroom.live.cluster.process import Process

# A failure that comes sooner is a broken connection, and not a lock that was waited for.
SECONDS_TO_FAIL_AT_ONCE = 5
MS_FOR_A_MOVE_TO_ARRIVE = 2000

Result = TypeVar("Result")


class SharedTable(LiveTable):
    _clock: SharedClock

    def __init__(self, match: Match, writer: Writer, process: "Process") -> None:
        super().__init__(match, writer)
        self._process = process
        self._clock = SharedClock(self.notice_change)
        self._published: object = None

    @property
    def status(self) -> TableStatus:
        now, clock = self.now, self._clock
        return TableStatus(self.seats_present, clock.is_leader, clock.is_running, now)

    def notice_peers(self) -> None:
        """Another process has sent its status or is gone, or this one has become the leader."""

        async def job() -> None:
            self._update_clock()

        self._queue.put_nowait(job)

    def notice_move(self, moved: Moved) -> None:
        self._queue.put_nowait(partial(self._apply_sent, moved))

    def turn_back(self) -> None:
        self._clock.turn_back(self.position.last_at)

    def close(self) -> None:
        self._process.forget(self)
        super().close()

    def _update_clock(self) -> None:
        clock, process, match_id = self._clock, self._process, self.match.pk
        peers = process.peers_at(match_id) if process.is_online else {}
        for newcomer in peers.keys() - clock.peers:
            # It was not sent the moves that were made here while it was arriving.
            process.send(newcomer, Changed(match_id))
        clock.set_peers(peers)
        clock.is_leader = process.leads(match_id)
        super()._update_clock()
        if (state := (self.seats_present, clock.is_leader, clock.is_running)) != self._published:
            self._published = state
            process.publish(self)

    def _due(self) -> int | None:
        return super()._due() if self._clock.is_leader else None

    async def _act(self) -> None:
        """A pause, or a move on another process, may not be known here yet."""
        if (due := self._due()) is not None and due <= self.now:
            await self._catch_up()
            await super()._act()

    async def _judge(self, request: MoveRequest) -> Entry[Any]:
        """Nothing is refused until the table has been read since the move came."""
        key = (request.subscriber.seat, request.token)
        is_new = key not in self._refused
        try:
            return await super()._judge(request)
        except Refusal:
            if key in self._tokens:
                raise
            refusal = self._refused.pop(key, None) if is_new else None
        known = (len(self.position.entries), self.conditions)
        await self._catch_up()
        if refusal and known == (len(self.position.entries), self.conditions):
            self._refused[key] = refusal
        return await super()._judge(request)

    async def _refuse_unsaved(self, request: MoveRequest) -> None:
        """A commit may have been made and its answer lost. Until the log tells, nothing is said."""
        await self._catch_up()
        if (request.subscriber.seat, request.token) in self._tokens:
            await request.subscriber.refuse(request.token, Refusal("repeated", REPEATED))
        else:
            await super()._refuse_unsaved(request)

    async def _store(self, move: NewMove) -> bool:
        try:
            # If a failed try did commit, the second finds the move's number taken.
            is_stored = await self._retrying(partial(super()._store, move))
        except NotStored:
            self._send_to_peers(StoreFailed(move.match_id))
            raise
        if is_stored and self._clock.peers:
            entry, events = move.entry, msgspec.json.encode(move.entry.events).decode()
            row = (move.match_id, move.number, entry.seat, move.token, entry.at, events)
            self._send_to_peers(Moved(*row))
        return is_stored

    async def _fetch(self) -> tuple[list[Move], Conditions]:
        return await self._retrying(super()._fetch)

    async def _retrying(self, query: Callable[[], Awaitable[Result]], tries: int = 2) -> Result:
        """Waits for the database, and tries again where a connection broke."""
        await self._process.wait_until_online()
        began = time.monotonic()
        try:
            return await query()
        except (NotStored, OperationalError) as error:
            if tries == 1 or time.monotonic() - began > SECONDS_TO_FAIL_AT_ONCE:
                raise NotStored from error
        return await self._retrying(query, tries - 1)

    async def _apply_sent(self, moved: Moved) -> None:
        if moved.number > len(self.position.entries):
            await self._catch_up()
        elif moved.number == len(self.position.entries):
            self._apply_stored([Move(**msgspec.structs.asdict(moved))])
            self._update_clock()
            await self._broadcast()

    def _apply_stored(self, moves: list[Move]) -> None:
        """A move that was held up, or timed by a stopped clock, costs the next pupil nothing."""
        super()._apply_stored(moves)
        if moves and self.now > self.position.last_at + MS_FOR_A_MOVE_TO_ARRIVE:
            self.turn_back()

    def _send_to_peers(self, message: Moved | StoreFailed) -> None:
        for peer in self._clock.peers:
            self._process.send(peer, message)
