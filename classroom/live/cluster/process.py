"""This process as one of several: its locks, its heartbeat, and what it knows of the others."""

import asyncio
import logging
import secrets
import time
from collections import defaultdict
from collections.abc import Collection, Iterable
from concurrent.futures import ThreadPoolExecutor

from channels.db import database_sync_to_async
from django.db.models import OuterRef, Subquery

from classroom.live.cluster.messages import (
    Changed,
    Message,
    Moved,
    Request,
    Response,
    Status,
    TableStatus,
)
from classroom.live.cluster.relay import Handler, Relay
from classroom.live.cluster.session import EVERYONE, Session, open_session
from classroom.live.cluster.table import SharedTable
from classroom.live.writer import NotStored, Writer
from classroom.play.conditions import Conditions, conditions_at
from classroom.play.models import Match, Move

logger = logging.getLogger(__name__)

# The key of a lock. A table's is its match's id.
PERIODIC_TASKS = 0
SECONDS_A_HEARTBEAT = 1
SECONDS_UNTIL_OFFLINE = SECONDS_A_HEARTBEAT + 3
SECONDS_BEFORE_RECONNECTING = 0.2
SECONDS_FOR_THE_DATABASE = 10


class Process:
    """It is online while its heartbeats reach the database. Offline, no table's clock runs."""

    def __init__(self, writer: Writer, handler: Handler) -> None:
        self.name = secrets.token_hex(8)
        self.relay = Relay(self.name, self.send, handler)
        self._writer = writer
        self._tables: dict[int, SharedTable] = {}
        self._peers: dict[str, Status] = {}
        self._locks: set[int] = set()
        self._outbox: defaultdict[str, list[Message]] = defaultdict(list)
        self._has_messages = asyncio.Event()
        self._check_locks = asyncio.Event()
        self._online = asyncio.Event()
        self._offline_since = time.monotonic()
        self._has_logged = False
        self._loop = asyncio.get_running_loop()
        self._watchdog: asyncio.TimerHandle | None = None
        # Its own thread, or a heartbeat would queue behind slow algebra.
        self._read = database_sync_to_async(
            _read_tables, thread_sensitive=False, executor=ThreadPoolExecutor(1, "heartbeat")
        )
        self._task = asyncio.create_task(self._run())

    @property
    def is_online(self) -> bool:
        return self._online.is_set()

    @property
    def has_a_failing_peer(self) -> bool:
        """From any thread."""
        return any(peer.is_failing_to_store for peer in list(self._peers.values()))

    @property
    def runs_periodic_tasks(self) -> bool:
        return self.leads(PERIODIC_TASKS)

    def leads(self, key: int) -> bool:
        return self.is_online and key in self._locks

    def peers_at(self, match_id: int) -> dict[str, TableStatus]:
        peers = self._peers.items()
        return {name: peer.tables[match_id] for name, peer in peers if match_id in peer.tables}

    def open_table(self, match: Match) -> SharedTable:
        table = self._tables[match.pk] = SharedTable(match, self._writer, self)
        self._check_locks.set()
        return table

    def forget(self, table: SharedTable) -> None:
        del self._tables[table.match.pk]
        self._check_locks.set()

    async def wait_until_online(self) -> None:
        if not self.is_online:
            seconds = self._offline_since + SECONDS_FOR_THE_DATABASE - time.monotonic()
            try:
                await asyncio.wait_for(self._online.wait(), seconds)
            except TimeoutError:
                raise NotStored from None

    def send(self, process: str, message: Message) -> None:
        self._outbox[process].append(message)
        self._has_messages.set()

    def publish(self, table: SharedTable) -> None:
        self.send(EVERYONE, self._status_of([table]))

    def announce_change(self, match_ids: Iterable[int]) -> None:
        """From any thread."""
        for match_id in match_ids:
            self._loop.call_soon_threadsafe(self.send, EVERYONE, Changed(match_id))

    async def _run(self) -> None:
        while True:
            try:
                async with open_session(self.name) as session, asyncio.TaskGroup() as tasks:
                    for work in (self._listen, self._deliver, self._take_locks, self._beat):
                        tasks.create_task(work(session))
            except* Exception as errors:
                if not self._has_logged:
                    why = errors.exceptions[0]
                    logger.error("The database does not answer. The tables wait", exc_info=why)
                self._has_logged = True
            self._locks.clear()
            self._go_offline()
            self._outbox.clear()
            await asyncio.sleep(SECONDS_BEFORE_RECONNECTING)

    async def _listen(self, session: Session) -> None:
        async for message in session.receive():
            if isinstance(message, Status):
                self._note_status(message)
            elif isinstance(message, Request | Response):
                self.relay.receive(message)
            elif table := self._tables.get(message.match_id):
                if isinstance(message, Moved):
                    table.notice_move(message)
                elif isinstance(message, Changed):
                    table.notice_change()
                else:
                    table.turn_back()

    async def _deliver(self, session: Session) -> None:
        while await self._has_messages.wait():
            self._has_messages.clear()
            outbox, self._outbox = self._outbox, defaultdict(list)
            await session.send(outbox)

    async def _take_locks(self, session: Session) -> None:
        while await self._check_locks.wait():
            self._check_locks.clear()
            wanted = {PERIODIC_TASKS, *self._tables}
            unwanted, self._locks = self._locks - wanted, self._locks & wanted
            await session.unlock(unwanted)
            won = await session.try_locks(list(filter(self._lacks_leader, wanted - self._locks)))
            self._locks |= won
            self._notice_peers(won)

    async def _beat(self, session: Session) -> None:
        while True:
            self._send_whole_status(EVERYONE)
            dead = await session.dead_among({*self._peers, *self.relay.awaited_processes})
            self.relay.give_up(dead)
            for name in dead & self._peers.keys():
                self._notice_peers(self._peers.pop(name).tables)
            self._check_locks.set()
            await self._make_up_for_lost_messages()
            if self._watchdog:
                self._watchdog.cancel()
            self._watchdog = self._loop.call_later(SECONDS_UNTIL_OFFLINE, self._go_offline)
            if not self.is_online:
                self._online.set()
                self._has_logged = False
                for table in self._tables.values():
                    table.notice_change()
            await asyncio.sleep(SECONDS_A_HEARTBEAT)

    async def _make_up_for_lost_messages(self) -> None:
        tables = list(self._tables.values())
        lengths, conditions = await self._read([table.match for table in tables])
        for table in tables:
            is_behind = lengths.get(table.match.pk, 0) > len(table.position.entries)
            if is_behind or conditions[table.match.pk] != table.conditions:
                table.notice_change()

    def _go_offline(self) -> None:
        self._peers = {}
        self.relay.give_up(self.relay.awaited_processes)
        if self.is_online:
            self._online.clear()
            self._offline_since = time.monotonic()
            for table in self._tables.values():
                table.restart()
            self._send_whole_status(EVERYONE)

    def _note_status(self, status: Status) -> None:
        for table in status.tables.values():
            table.received = time.monotonic()
        before = self._peers.get(status.process)
        self._peers[status.process] = status
        if before is None:
            self._send_whole_status(status.process)
        elif status.has_every_table:
            self._notice_peers(before.tables.keys() - status.tables.keys())
        self._notice_peers(status.tables)
        if before and not status.has_every_table:
            status.tables = before.tables | status.tables

    def _notice_peers(self, match_ids: Iterable[int]) -> None:
        for table in filter(None, map(self._tables.get, match_ids)):
            table.notice_peers()

    def _lacks_leader(self, key: int) -> bool:
        return not any(peer.is_leader for peer in self.peers_at(key).values())

    def _send_whole_status(self, process: str) -> None:
        self.send(process, self._status_of(self._tables.values(), has_every_table=True))

    def _status_of(self, tables: Iterable[SharedTable], *, has_every_table: bool = False) -> Status:
        statuses = {table.match.pk: table.status for table in tables}
        return Status(self.name, self._writer.is_failing, statuses, has_every_table)


def _read_tables(matches: Collection[Match]) -> tuple[dict[int, int], dict[int, Conditions]]:
    """The length of each log, and the conditions, in a fixed number of queries."""
    last = Move.objects.filter(match=OuterRef("pk")).order_by("-number").values("number")[:1]
    found = Match.objects.filter(pk__in=[match.pk for match in matches]).order_by()
    lengths = found.values_list("pk", Subquery(last) + 1)
    return {pk: length or 0 for pk, length in lengths}, conditions_at(matches)
