"""A match being played. Its queue takes one thing at a time: a player, a bot or the clock."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from random import SystemRandom
from typing import Any, Protocol

from channels.db import database_sync_to_async

from classroom.live import answer_limit, freezes
from classroom.live.clock import TableClock
from classroom.live.close_codes import CloseCode
from classroom.live.incoming import BURST, TOO_FAST
from classroom.live.writer import NotStored, Writer
from classroom.play.conditions import Conditions, conditions_of
from classroom.play.log import move_log
from classroom.play.models import Match, Move
from classroom.play.results.standings import Standings, standings
from classroom.roster.access import Person
from games.engine.answer_entries import as_a_bots, is_news_to_others
from games.engine.autoplay import Autoplay
from games.engine.log import Entry
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

logger = logging.getLogger(__name__)

Job = Callable[[], Awaitable[None]]
Update = dict[str, Any] | CloseCode | None
"""A message for a browser, or why there can be no more."""

MS_BEFORE_RETRY = 2000
REFUSALS_KEPT = 256
REPEATED = Message(_("That move has been made already."))
PAUSED = Message(_("The teacher has paused the game."))
STAND_IN = Message(_("A bot is playing for you. Take your seat back first."))
NOT_STORED = Message(_("The server could not save your move, so it was not made. Try again."))
NOT_STORING = Message(_("The server cannot save just now, so the game waits. Tell your teacher."))
FAULT = Message(_("Something went wrong at this table. Every move so far is saved."))


class Subscriber(Protocol):
    """A browser, as its table sees it."""

    seat: int
    is_player: bool
    person: Person
    decimal_sign: str

    def update(self, table: "LiveTable") -> Update: ...

    async def show(self, update: Update, accepted: str | None = None) -> None: ...

    async def refuse(self, token: str, refusal: Refusal) -> None: ...


@dataclass(frozen=True)
class MoveRequest:
    subscriber: Subscriber
    token: str
    seen: int
    move: object
    arrived: float = field(default_factory=time.monotonic)


class LiveTable:
    """Table time runs only while the table is in memory, so a server that is down costs no turn."""

    def __init__(self, match: Match, writer: Writer) -> None:
        self.match = match
        self.position = move_log.fold(match, [])
        self.standings: Standings | None = None
        self.conditions = Conditions()
        self.subscribers: set[Subscriber] = set()
        # Those not heard from since a freeze, whose connections may be dead.
        self.silent: set[Subscriber] = set()
        self.loop = asyncio.get_running_loop()
        self._writer = writer
        self._chance = SystemRandom()
        self._autoplay = Autoplay(self.position, {}, self._chance)
        self._tokens: set[tuple[int | None, str]] = set()
        self._refused: dict[tuple[int, str], Refusal] = {}
        self._queued: Counter[int] = Counter()
        # The log's length after the latest move that only this seat sees, or under None all.
        self._latest_news: Counter[int | None] = Counter()
        self._last_not_stored = 0.0
        self._is_due_to_read = False
        self._clock = TableClock(self.notice_change)
        self._timer: asyncio.TimerHandle | None = None
        self._queue: asyncio.Queue[Job | None] = asyncio.Queue()
        self._worker = asyncio.create_task(self._work())
        freezes.listeners.add(self.restart)

    @property
    def now(self) -> int:
        freezes.check()
        # A move that was being stored during a freeze is ahead of the clock.
        return max(self._clock.now, self.position.last_at)

    @property
    def is_paused(self) -> bool:
        return self.conditions.paused and not self.position.result

    @property
    def seats_present(self) -> frozenset[int]:
        return frozenset(one.seat for one in self.subscribers - self.silent if one.is_player)

    def has_news_for(self, seat: int, seen: int) -> bool:
        """Another's answer makes no move stale, so a browser can do with the `seen` that it has."""
        return max(self._latest_news[None], self._latest_news[seat]) > seen

    def join(self, subscriber: Subscriber) -> None:
        freezes.check()
        self.subscribers.add(subscriber)
        self.silent.discard(subscriber)
        # A teacher who looks at an empty table must not cost its pupils their turns.
        self._clock.has_had_a_player |= subscriber.is_player
        self.notice_change()

    def submit(self, request: MoveRequest) -> None:
        if self._queued[request.subscriber.seat] >= BURST:
            raise Refusal("too-fast", TOO_FAST)
        self._queued[request.subscriber.seat] += 1
        self._queue.put_nowait(lambda: self._answer(request))

    def notice_change(self) -> None:
        """Someone else may have added to the log, or changed the conditions."""
        if not self._is_due_to_read:
            self._is_due_to_read = True
            self._queue.put_nowait(self._catch_up)

    def close(self) -> None:
        freezes.listeners.discard(self.restart)
        self._queue.put_nowait(None)

    def restart(self) -> None:
        """After a freeze, as after a crash: back to the last move, until the players are back."""
        self._clock.restart(self.position.last_at)
        self.silent = set(self.subscribers)
        self.notice_change()

    async def _work(self) -> None:
        while job := await self._queue.get():
            try:
                await job()
                if (due := self._due()) is not None:
                    self._set_timer(due - self.now, self._act)
            except NotStored:
                await self._try_later(Refusal("not-stored", NOT_STORING))
            except Exception:
                logger.exception("Match %s failed", self.match.pk)
                await self._try_later(Refusal("fault", FAULT))
        if self._timer:
            self._timer.cancel()
        self._clock.close()

    async def _try_later(self, why: Refusal) -> None:
        # Someone may have been left untold, so begin again from the log.
        self._set_timer(MS_BEFORE_RETRY, self._catch_up)
        for subscriber in list(self.subscribers):
            await subscriber.refuse("", why)

    def _set_timer(self, ms: int, job: Job) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.loop.call_later(ms / 1000, self._queue.put_nowait, job)

    def _due(self) -> int | None:
        return self._autoplay.due(self.now) if self._clock.is_running else None

    async def _act(self) -> None:
        due = self._due()
        if due is None or self.now < due:
            return
        act = partial(self._autoplay.act, self.now)
        if entry := await asyncio.to_thread(act) if self._autoplay.is_slow() else act():
            await self._commit(as_a_bots(entry))

    async def _answer(self, request: MoveRequest) -> None:
        self._queued[request.subscriber.seat] -= 1
        try:
            while not await self._commit(await self._judge(request), request):
                pass
        except Refusal as refusal:
            await request.subscriber.refuse(request.token, refusal)
        except NotStored:
            await self._refuse_unsaved(request)

    async def _refuse_unsaved(self, request: MoveRequest) -> None:
        await request.subscriber.refuse(request.token, Refusal("not-stored", NOT_STORED))

    async def _judge(self, request: MoveRequest) -> Entry[Any]:
        """A second copy of a move changes nothing, whether the first was made or refused."""
        key = (request.subscriber.seat, request.token)
        if key in self._tokens:
            raise Refusal("repeated", REPEATED)
        # Those that queued behind a locked database do not each wait for it in turn.
        if request.arrived < self._last_not_stored:
            raise NotStored
        if key not in self._refused:
            answer_limit.check(request.subscriber.person)
            try:
                return await self._decide(request)
            except Refusal as refusal:
                self._refused[key] = Refusal(refusal.code, refusal.message, refusal.card)
            except Exception:
                logger.exception("A move in match %s could not be judged", self.match.pk)
                self._refused[key] = Refusal("fault", FAULT)
            if len(self._refused) > REFUSALS_KEPT:
                del self._refused[next(iter(self._refused))]
        kept = self._refused[key]
        raise Refusal(kept.code, kept.message, kept.card)

    async def _decide(self, request: MoveRequest) -> Entry[Any]:
        position, seat = self.position, request.subscriber.seat
        if self.is_paused:
            raise Refusal("paused", PAUSED)
        if seat in self.conditions.bots and not position.result:
            raise Refusal("stand-in", STAND_IN)
        move = position.read_move(request.move)
        sign = request.subscriber.decimal_sign
        decide = partial(position.decide, seat, move, self.now, self._chance, request.seen, sign)
        if position.game.is_slow(position.state, seat, move):
            return await answer_limit.in_a_thread(request.subscriber.person, decide)
        return decide()

    async def _commit(self, entry: Entry[Any], request: MoveRequest | None = None) -> bool:
        """Store, and only then apply and tell."""
        token = request.token if request else ""
        if self.position.game.result(self.position.state_after(entry)):
            last_move = database_sync_to_async(move_log.next_move, thread_sensitive=False)
            move = await last_move(self.match.pk, self.position, entry, token)
        else:
            move = move_log.next_move(self.match.pk, self.position, entry, token)
        try:
            is_stored = await self._store(move)
        except NotStored:
            # As after a restart: the time since the last move is given back.
            self._clock.turn_back(self.position.last_at)
            self._last_not_stored = time.monotonic()
            raise
        if not is_stored:
            await self._catch_up()
            return False
        self._apply(entry, token)
        await self._broadcast(request)
        return True

    def _store(self, move: move_log.NewMove) -> Awaitable[bool]:
        return self._writer.store(move)

    async def _catch_up(self) -> None:
        self._is_due_to_read = False
        missed, conditions = await self._fetch()
        self._apply_stored(missed)
        if conditions.bots != self.conditions.bots:
            self._autoplay = Autoplay(self.position, conditions.bots, self._chance)
        self.conditions = conditions
        self._update_clock()
        await self._broadcast()

    def _update_clock(self) -> None:
        freezes.check()
        self._clock.update(self.position, self.conditions, self.seats_present)

    async def _fetch(self) -> tuple[list[Move], Conditions]:
        return await database_sync_to_async(self._read)()  # type: ignore[no-any-return]

    def _read(self) -> tuple[list[Move], Conditions]:
        missed = Move.objects.filter(match=self.match, number__gte=len(self.position.entries))
        return list(missed), conditions_of(self.match)

    def _apply_stored(self, moves: list[Move]) -> None:
        for move in moves:
            self._apply(move_log.entry_of(move, self.position.game), move.token)

    def _apply(self, entry: Entry[Any], token: str) -> None:
        position, before = self.position, self.position.state
        position.append(entry)
        is_public = is_news_to_others(position.game, entry, before, position.state)
        self._latest_news[None if is_public else entry.seat] = len(position.entries)
        self._tokens.add((entry.seat, token))

    async def _broadcast(self, request: MoveRequest | None = None) -> None:
        if self.position.result and (not self.standings or self.standings.plays_on):
            self.standings = await database_sync_to_async(standings, thread_sensitive=False)(
                self.match
            )
        # All before the first is sent, since a system call leaves the processor's caches cold.
        for subscriber, update in [
            (subscriber, subscriber.update(self)) for subscriber in self.subscribers
        ]:
            is_mover = request is not None and request.subscriber is subscriber
            await subscriber.show(update, request.token if request and is_mover else None)
