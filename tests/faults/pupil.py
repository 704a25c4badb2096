"""A simulated pupil, who keeps to the protocol as the page does, and notes what they are told."""

import asyncio
import json
import time
from contextlib import suppress
from dataclasses import dataclass, field

from websockets.exceptions import WebSocketException

from classroom.play.access import open_seat_of
from classroom.play.log import move_log
from tests.faults.transports import Closed
from tests.tables import best_move, session_cookie

SECONDS_TO_THINK = (0.1, 0.6)
SECONDS_BEFORE_RESENDING = 1
SECONDS_OF_SILENCE = 4
SECONDS_BEFORE_RETRY = 0.4


@dataclass
class Told:
    """For the whole class. A move is named by its match, its seat and its id."""

    sent: set = field(default_factory=set)
    accepted: dict = field(default_factory=dict)
    """With its number in the log, or None where the answer was `repeated`."""
    refused: dict = field(default_factory=dict)
    hands: set = field(default_factory=set)
    """Each is a match, a seat, the length of the log and the cards shown."""
    last_accepted: dict = field(default_factory=dict)
    """For each table, when the latest move that was accepted had been made."""
    may_read_the_log: bool = True
    """Pupils choose their moves from it, and it may have been killed with the database."""


class Pupil:
    def __init__(self, student, transport, chance, told):
        self._student, self._transport = student, transport
        self._chance, self._told = chance, told
        self._cookie = "=".join(session_cookie(student))
        self._seat = self._waiting = None

    async def play(self, port):
        while True:
            if self._seat is None:
                self._seat = await self._next_seat()
                self._position = move_log.fold(self._seat.match, [])
                self._table = self._seat.match.table.number
            with suppress(OSError, WebSocketException, Closed):
                async with self._transport(port, self._seat.match_id, self._cookie) as opened:
                    await self._sit(*opened)
            await asyncio.sleep(SECONDS_BEFORE_RETRY)

    async def _next_seat(self):
        while not (seat := self._told.may_read_the_log and open_seat_of(self._student)):
            await asyncio.sleep(SECONDS_BEFORE_RETRY)
        return seat

    async def _sit(self, send, receive):
        self._seen, self._is_over = None, False
        tasks = [asyncio.create_task(one) for one in (self._listen(receive), self._act(send))]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            outcomes = await asyncio.gather(*tasks, return_exceptions=True)
        for outcome in outcomes:
            if isinstance(outcome, Exception):
                raise outcome
        self._seat = None

    async def _listen(self, receive):
        got = 0
        while not self._is_over or self._waiting:
            async with asyncio.timeout(SECONDS_OF_SILENCE):
                messages = await receive()
            for message in messages:
                if message["n"] > got + 1:
                    raise Closed
                if message["n"] > got:
                    got += 1
                    self._hear(message)

    def _hear(self, message):
        place = (self._seat.match_id, self._seat.number)
        if message["type"] == "view":
            self._seen = message["seen"]
            self._is_over |= bool(message["parts"].get("standings"))
            if "hand" in message["parts"]:
                self._hand = frozenset(key for key, *_html in message["parts"]["hand"])
            self._told.hands.add((*place, self._seen, self._hand))
        token = message.get("accepted") or message.get("id")
        if not self._waiting or token != self._waiting["id"]:
            return
        if message.get("code", "repeated") == "repeated":
            self._told.accepted[*place, token] = self._seen - 1 if "accepted" in message else None
            self._told.last_accepted[self._table] = self._made
        else:
            self._told.refused[*place, token] = message["code"]
        self._waiting = None

    async def _act(self, send):
        sent = 0
        while True:
            await asyncio.sleep(self._chance.uniform(*SECONDS_TO_THINK))
            if self._seen is not None and not self._waiting and (move := self._choose()):
                token = f"{self._chance.getrandbits(64):x}"
                self._waiting = {"type": "move", "id": token, "seen": self._seen, "move": move}
                self._told.sent.add((self._seat.match_id, self._seat.number, token))
                self._made, sent = time.time(), 0
            if time.monotonic() - sent > SECONDS_BEFORE_RESENDING:
                sent = time.monotonic()
                await send(json.dumps(self._waiting or {"type": "ping"}))

    def _choose(self):
        """A bot's choice, from the log as far as this pupil has been shown it."""
        position, match = self._position, self._seat.match
        known = len(position.entries)
        if known < self._seen:
            if not self._told.may_read_the_log:
                return None
            for move in match.moves.filter(number__gte=known, number__lt=self._seen):
                position.append(move_log.entry_of(move, match.game))
        if position.result:
            return None
        move = best_move(position, self._seat.number)
        # Nine Alike takes this at any time, so a table shows life between its rounds too.
        is_idle = not move and match.game.id == "nine-alike" and self._chance.random() < 0.3
        return {"do": "stay"} if is_idle else move
