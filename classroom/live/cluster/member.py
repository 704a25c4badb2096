"""This process as one of several. All of its tables share its reads, and its heartbeat."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from django.db import connection

from classroom.live.cluster import board
from classroom.live.cluster.board import Health
from classroom.live.cluster.outage import Outage
from classroom.live.cluster.presence import Presence
from classroom.live.cluster.relay import Answerer, Relay
from classroom.live.cluster.table import News, SharedTable
from classroom.live.cluster.wire import (
    Advanced,
    Answer,
    Changed,
    Message,
    Question,
    Wire,
    pack,
    unpack,
)
from classroom.live.writer import NotStored, Writer
from classroom.play.conditions import conditions_at
from classroom.play.models import Match, Move

logger = logging.getLogger(__name__)

SECONDS_A_HEARTBEAT = 1
SECONDS_A_HEARTBEAT_WITHOUT_REDIS = 0.2
SECONDS_BEFORE_CLOCKS_STOP = 2
SECONDS_FOR_THE_DATABASE = 10
SECONDS_BETWEEN_SWEEPS = 30

Result = TypeVar("Result")


class Member:
    def __init__(self, writer: Writer, answerer: Answerer) -> None:
        self.name = secrets.token_hex(8)
        self.relay = Relay(self, answerer)
        self.living: dict[str, Health] = {}
        self.outage = Outage()
        self._writer = writer
        self._wire = Wire(self.name, self._receive)
        self._loop = asyncio.get_running_loop()
        # One thread, and so one connection, by which the others see that this process lives.
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="heartbeat")
        self._tables: dict[int, SharedTable] = {}
        self._said: dict[int, Presence] = {}
        self._left: set[int] = set()
        self._to_publish: set[int] = set()
        self._to_announce: set[int] = set()
        self._letters: list[tuple[str, bytes]] = []
        self._want_news: dict[SharedTable, asyncio.Future[News]] = {}
        self._want_moves: dict[SharedTable, asyncio.Future[list[Move]]] = {}
        self._has_work = asyncio.Event()
        self._is_enrolled = False
        self._beaten = self._swept = float("-inf")
        self._down_since: float | None = None
        self._tasks = [asyncio.create_task(job) for job in (self._work(), self._wire.run())]

    @property
    def is_senior(self) -> bool:
        return next(iter(self.living), self.name) == self.name

    @property
    def knows_of_a_failure(self) -> bool:
        """In another process. What this one last said of itself may be out of date."""
        return any(health.is_failing for name, health in self.living.items() if name != self.name)

    def open_table(self, match: Match) -> SharedTable:
        table = self._tables[match.pk] = SharedTable(match, self._writer, self)
        return table

    def forget(self, table: SharedTable) -> None:
        del self._tables[table.match.pk]
        self._said.pop(table.match.pk, None)
        self._left.add(table.match.pk)
        self._has_work.set()

    def publish(self, table: SharedTable) -> None:
        if table.presence != self._said.get(table.match.pk):
            self._to_publish.add(table.match.pk)
            self._has_work.set()

    def announce(self, match_ids: Collection[int]) -> None:
        """Tell the other processes at these tables that something has changed. From any thread."""

        def note() -> None:
            self._to_announce.update(match_ids)
            self._has_work.set()

        self._loop.call_soon_threadsafe(note)

    async def news(self, table: SharedTable) -> News:
        self._to_publish.add(table.match.pk)
        return await self._wait_for(table, self._want_news)

    async def moves(self, table: SharedTable) -> list[Move]:
        return await self._wait_for(table, self._want_moves)

    def knows(self, process: str) -> bool:
        return process in self.living

    def is_wired_to(self, process: str) -> bool:
        return self._wire.hears and (process not in self.living or self.living[process].hears_redis)

    def send(self, process: str, message: Message) -> None:
        """Without Redis, notices are left to the heartbeat and the rest goes by the database."""
        if self.is_wired_to(process) or not isinstance(message, Question | Answer):
            self._wire.send(process, message)
        elif self._down_since is None:
            self._letters.append((process, pack([message])))
            self._has_work.set()

    def _receive(self, message: Message) -> None:
        if isinstance(message, Question | Answer):
            self.relay.receive(message)
        elif isinstance(message, Advanced) and (table := self._tables.get(message.match_id)):
            table.notice_advance(message.length)
        elif isinstance(message, Changed) and (table := self._tables.get(message.match_id)):
            table.notice_change()

    async def _wait_for(
        self, table: SharedTable, wanted: dict[SharedTable, asyncio.Future[Result]]
    ) -> Result:
        answer = wanted[table] = self._loop.create_future()
        self._has_work.set()
        give_up = (self._down_since or time.monotonic()) + SECONDS_FOR_THE_DATABASE
        try:
            return await asyncio.wait_for(answer, give_up - time.monotonic())
        except TimeoutError:
            raise NotStored from None
        finally:
            del wanted[table]

    async def _work(self) -> None:
        while True:
            self._has_work.clear()
            try:
                await self._go_round()
                self._down_since = None
            except Exception:
                if self._down_since is None:
                    logger.exception("The database does not answer. The tables wait for it")
                    self._down_since = time.monotonic()
                self._is_enrolled = False
                self._hold_tables()
                await self._loop.run_in_executor(self._thread, _disconnect)
                await asyncio.sleep(SECONDS_A_HEARTBEAT_WITHOUT_REDIS)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_work.wait(), self._next_beat - time.monotonic())

    @property
    def _next_beat(self) -> float:
        is_wired = all(self.is_wired_to(other) for other in self.living if other != self.name)
        pause = SECONDS_A_HEARTBEAT if is_wired else SECONDS_A_HEARTBEAT_WITHOUT_REDIS
        return self._beaten + pause * self._is_enrolled

    async def _go_round(self) -> None:
        if is_beat := time.monotonic() >= self._next_beat:
            await self._beat()
        await self._write(self._tables if is_beat else ())
        await self._read(list(self._tables.values()) if is_beat else [])
        if wanted := dict(self._want_moves):
            moves = await self._ask(board.moves_after, _lengths(wanted))
            _hand_out(wanted, moves)

    async def _beat(self) -> None:
        self._beaten = time.monotonic()
        health = Health(self._wire.hears, self._writer.is_failing)
        pulse = await self._ask(board.beat, self.name, health, self._is_enrolled)
        self.living, self._is_enrolled = pulse.living, True
        if pulse.is_newcomer:
            self._said.clear()
        for letter in pulse.letters:
            for message in unpack(letter):
                self._receive(message)
        if self.is_senior and self._beaten > self._swept + SECONDS_BETWEEN_SWEEPS:
            self._swept = self._beaten
            await self._ask(board.sweep)

    async def _write(self, also: Collection[int]) -> None:
        """What fails here is said again on enrolling, or is found by the others' heartbeats."""
        candidates, self._to_publish = {*self._to_publish, *also} & self._tables.keys(), set()
        left, self._left = self._left, set()
        presences = {one: self._tables[one].presence for one in candidates}
        new = {one: said for one, said in presences.items() if said != self._said.get(one)}
        if new or left:
            self._said |= new
            await self._ask(board.say, self.name, new, left)
        changed, self._to_announce = {*self._to_announce, *new, *left}, set()
        if changed and self._wire.hears:
            for one, company in (await self._ask(board.companies, self.name, changed)).items():
                for peer in company.peers:
                    self.send(peer.process, Changed(one))
        letters, self._letters = self._letters, []
        if letters:
            await self._ask(board.leave_letters, letters)

    async def _read(self, to_compare: list[SharedTable]) -> None:
        # One that has yet to say that it is here would not find itself among the others.
        wanted = {
            table: answer
            for table, answer in self._want_news.items()
            if table.match.pk not in self._to_publish
        }
        if tables := {*wanted, *to_compare}:
            matches = [table.match for table in tables]
            news = await self._ask(_news, self.name, matches, _lengths(tables))
            _hand_out(wanted, news)
            for table in to_compare:
                if table not in self._want_news:
                    table.compare_with(news[table.match.pk])

    async def _ask(self, query: Callable[..., Result], *arguments: Any) -> Result:
        asked = self._loop.run_in_executor(self._thread, query, *arguments)
        await asyncio.wait([asked], timeout=SECONDS_BEFORE_CLOCKS_STOP)
        if not asked.done():
            self._hold_tables()
        answer = await asked
        self.outage.note_answer()
        return answer

    def _hold_tables(self) -> None:
        since = self.outage.note_silence()
        for table in self._tables.values():
            table.hold(since)


def _lengths(tables: Collection[SharedTable]) -> dict[int, int]:
    """The shortest, where a table that is closing and its successor both ask."""
    known = ((table.match.pk, len(table.position.entries)) for table in tables)
    return dict(sorted(known, reverse=True))


def _hand_out(wanted: dict[SharedTable, asyncio.Future[Result]], found: dict[int, Result]) -> None:
    for table, answer in wanted.items():
        if not answer.done():
            answer.set_result(found[table.match.pk])


def _news(process: str, matches: list[Match], lengths: dict[int, int]) -> dict[int, News]:
    moves, conditions = board.moves_after(lengths), conditions_at(matches)
    companies = board.companies(process, lengths)
    return {one: News(moves[one], conditions[one], companies[one]) for one in lengths}


def _disconnect() -> None:
    with suppress(Exception):
        connection.close()
