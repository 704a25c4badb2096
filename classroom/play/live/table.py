"""A match being played. Its queue takes one thing at a time: a player, a bot or the clock."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from random import SystemRandom
from typing import Any, Protocol

from channels.db import database_sync_to_async

from classroom.play import move_log
from classroom.play.live.writer import NotStored, Writer
from classroom.play.models import Match, Move
from classroom.play.standings import Standings, standings
from games.engine.autoplay import Autoplay
from games.engine.log import Entry
from games.engine.players import Strength
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

logger = logging.getLogger(__name__)

Job = Callable[[], Awaitable[None]]

MS_BEFORE_RETRY = 2000
REPEATED = Message(_("That move has been made already."))
NOT_STORED = Message(_("The server could not save your move, so it was not made. Try again."))


class Watcher(Protocol):
    """A socket, as its table sees it."""

    seat: int

    async def show(self, table: "LiveTable", accepted: str | None = None) -> None: ...

    async def refuse(self, token: str, refusal: Refusal) -> None: ...


@dataclass(frozen=True)
class Request:
    watcher: Watcher
    token: str
    seen: int
    move: object


class LiveTable:
    """Table time runs only while the table is in memory, so a server that is down costs no turn."""

    def __init__(self, match: Match, bots: dict[int, Strength], writer: Writer) -> None:
        self.match = match
        self.position = move_log.fold(match, [])
        self.standings: Standings | None = None
        self.watchers: set[Watcher] = set()
        self.loop = asyncio.get_running_loop()
        self._writer = writer
        self._chance = SystemRandom()
        self._autoplay = Autoplay(self.position, bots, self._chance)
        self._tokens: set[tuple[int | None, str]] = set()
        self._zero = self.loop.time()
        self._alarm: asyncio.TimerHandle | None = None
        self._queue: asyncio.Queue[Job | None] = asyncio.Queue()
        self._worker = asyncio.create_task(self._work())

    @property
    def now(self) -> int:
        return round((self.loop.time() - self._zero) * 1000)

    def join(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        self.notice_advance()

    def submit(self, request: Request) -> None:
        self._queue.put_nowait(lambda: self._answer(request))

    def notice_advance(self) -> None:
        """Someone else may have added to the log."""
        self._queue.put_nowait(self._catch_up)

    def close(self) -> None:
        self._queue.put_nowait(None)

    async def _work(self) -> None:
        while job := await self._queue.get():
            try:
                await job()
                if (due := self._autoplay.due(self.now)) is not None:
                    self._set_alarm(due - self.now, self._act)
            except Exception:
                logger.exception("Match %s failed", self.match.pk)
                # Someone may have been left untold, so begin again from the log.
                self._set_alarm(MS_BEFORE_RETRY, self._catch_up)
        if self._alarm:
            self._alarm.cancel()

    def _set_alarm(self, ms: int, job: Job) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = self.loop.call_later(ms / 1000, self._queue.put_nowait, job)

    async def _act(self) -> None:
        due = self._autoplay.due(self.now)
        if due is not None and due <= self.now and (entry := self._autoplay.act(self.now)):
            await self._commit(entry)

    async def _answer(self, request: Request) -> None:
        try:
            while not await self._commit(await self._decide(request), request):
                pass
        except Refusal as refusal:
            await request.watcher.refuse(request.token, refusal)
        except NotStored:
            await request.watcher.refuse(request.token, Refusal("not-stored", NOT_STORED))

    async def _decide(self, request: Request) -> Entry[Any]:
        position, seat = self.position, request.watcher.seat
        if (seat, request.token) in self._tokens:
            raise Refusal("repeated", REPEATED)
        move = position.read_move(request.move)
        arguments = (seat, move, self.now, self._chance, request.seen)
        if position.game.is_slow(position.state, move):
            return await asyncio.to_thread(position.decide, *arguments)
        return position.decide(*arguments)

    async def _commit(self, entry: Entry[Any], request: Request | None = None) -> bool:
        """Store, and only then apply and tell."""
        token = request.token if request else ""
        move = move_log.next_move(self.match.pk, self.position, entry, token)
        if not await self._writer.store(move):
            await self._catch_up()
            return False
        self._apply(entry, token)
        await self._tell(request)
        return True

    async def _catch_up(self) -> None:
        missed = Move.objects.filter(match=self.match, number__gte=len(self.position.entries))
        for move in await database_sync_to_async(list)(missed):
            self._apply(move_log.entry_of(move, self.position.game), move.token)
        self._zero -= max(self.position.last_at - self.now, 0) / 1000
        await self._tell()

    def _apply(self, entry: Entry[Any], token: str) -> None:
        self.position.append(entry)
        self._tokens.add((entry.seat, token))

    async def _tell(self, request: Request | None = None) -> None:
        if self.position.result and not self.standings:
            self.standings = await database_sync_to_async(standings)(self.match)
        for watcher in list(self.watchers):
            is_mover = request is not None and request.watcher is watcher
            await watcher.show(self, request.token if request and is_mover else None)
