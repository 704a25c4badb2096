"""A table that other processes may hold too. The log's unique key decides between them."""

import time
from dataclasses import dataclass
from typing import Any, Protocol

from classroom.live.cluster.clock import SharedTimekeeper
from classroom.live.cluster.outage import Outage
from classroom.live.cluster.presence import Company, Presence
from classroom.live.cluster.wire import Advanced, Message
from classroom.live.table import REPEATED, LiveTable, MoveRequest
from classroom.live.writer import NotStored, Writer
from classroom.play.conditions import Conditions
from classroom.play.log.move_log import NewMove
from classroom.play.models import Match, Move
from games.engine.log import Entry
from games.messages import Refusal

# A failure that comes sooner is a broken connection, and not a lock that was waited for.
SECONDS_TO_FAIL_AT_ONCE = 5


@dataclass(frozen=True)
class News:
    moves: list[Move]
    conditions: Conditions
    company: Company


class Host(Protocol):
    """The process. Its reads wait a while for the database, and then raise `NotStored`."""

    outage: Outage

    async def news(self, table: "SharedTable") -> News: ...

    async def moves(self, table: "SharedTable") -> list[Move]: ...

    def publish(self, table: "SharedTable") -> None: ...

    def send(self, process: str, message: Message) -> None: ...

    def forget(self, table: "SharedTable") -> None: ...


class SharedTable(LiveTable):
    _clock: SharedTimekeeper

    def __init__(self, match: Match, writer: Writer, host: Host) -> None:
        super().__init__(match, writer)
        self._host = host
        self._clock = SharedTimekeeper(self.notice_change)
        self._announced = 0

    @property
    def presence(self) -> Presence:
        clock = self._clock
        reading = clock.reading if clock.company.is_keeper else None
        return Presence(self.seats_present, clock.setbacks, reading)

    def notice_advance(self, length: int) -> None:
        if length > max(self._announced, len(self.position.entries)):
            self._announced = length
            self._queue.put_nowait(self._read_on)

    def compare_with(self, news: News) -> None:
        """This makes up for a lost notice."""
        is_behind = news.moves and news.moves[-1].number >= len(self.position.entries)
        known = (self.conditions, self._clock.company)
        if is_behind or self._clock.held_since or known != (news.conditions, news.company):
            self.notice_change()

    def hold(self, since: float) -> None:
        """No time passes while the database is away, nor until the table is read after that."""
        self._clock.hold(since, self.position)

    def close(self) -> None:
        self._host.forget(self)
        super().close()

    def _due(self) -> int | None:
        return super()._due() if self._clock.company.is_keeper else None

    async def _act(self) -> None:
        """A pause, or the loss of the process that a pupil sat on, may not be known here yet."""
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
        began = time.monotonic()
        try:
            is_stored = await super()._store(move)
        except NotStored:
            if time.monotonic() - began > SECONDS_TO_FAIL_AT_ONCE:
                raise
            # Only to wait for the database. If the first try did commit, the second finds it there.
            await self._host.moves(self)
            is_stored = await super()._store(move)
        if is_stored:
            for peer in self._clock.company.peers:
                self._host.send(peer.process, Advanced(move.match_id, move.number + 1))
        return is_stored

    async def _catch_up(self) -> None:
        await super()._catch_up()
        self._host.publish(self)

    async def _fetch(self) -> tuple[list[Move], Conditions]:
        news = await self._host.news(self)
        # A newcomer was not told of the moves that were made here while it was arriving.
        known = {peer.process for peer in self._clock.company.peers}
        for process in {peer.process for peer in news.company.peers} - known:
            self._host.send(process, Advanced(self.match.pk, len(self.position.entries)))
        self._clock.company, self._clock.held_since = news.company, self._host.outage.since
        return news.moves, news.conditions

    def _apply_stored(self, moves: list[Move]) -> None:
        known = len(self.position.entries)
        super()._apply_stored([move for move in moves if move.number >= known])

    async def _read_on(self) -> None:
        if self._announced > len(self.position.entries):
            self._apply_stored(await self._host.moves(self))
            self._clock.settle(self.position, self.conditions, self.seats_present)
            await self._broadcast()
