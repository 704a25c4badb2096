"""Four logged-in model pupils, who work cards out and get a quarter of their answers wrong."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

import msgspec
from django.db import connection

from classroom.db.raw_sql import rows
from classroom.play.log import move_log
from classroom.play.models import Move
from games.engine.match import Match
from games.engine.model_pupil import ModelPupil
from games.engine.working import Solve
from games.learning.telling_apart import slips_on
from games.messages import Refusal
from games.registry import GAMES
from tests.load.client import open_socket
from tests.load.seats import EVERYONE, SEATS, Seats

PUPIL = ModelPupil(right=0.75)
PING = '{"type":"ping"}'
# In seconds, as the page has them.
PING_AFTER_SILENCE, PING_AT_LEAST_EVERY = 2.5, 7
SECONDS_BETWEEN_LOOKS = 2
OPEN_SEATS = """
    SELECT seat.student_id, m.id, t.id, t.number, setup.game_id, m.deal_json FROM play_seat seat
    JOIN play_match m ON m.id = seat.match_id JOIN play_table t ON t.id = m.table_id
    JOIN play_setup setup ON setup.id = t.setup_id
    WHERE seat.student_id IN ({}) AND m.ended IS NULL ORDER BY seat.number
"""


@dataclass
class Told:
    accepted: dict = field(default_factory=dict)
    """For each match and place in its log, the id of the move that was told to be there."""
    before_stored: int = 0
    sizes: list = field(default_factory=list)
    """Bytes on the wire, of each seat's message about each move."""
    unpacked: list = field(default_factory=list)
    answers: list = field(default_factory=list)
    """For each that was sent, whether it was right."""


class KortlekTable:
    def __init__(self, browsers, told):
        """`browsers` are by the pupil's id."""
        self._browsers = browsers
        self._told = told
        self._chance = Random(min(browsers))
        self._seats = Seats(self._hear)
        self._token = self._position = self._mover = self._refusal = None
        self._typed = ""
        self._views = [0] * SEATS
        self._heard, self._sent = [0] * SEATS, [0] * SEATS

    async def sit_down(self, *, with_page=False):
        """At their open match."""
        # The ORM would hold up the generator, which would show as the server's delay.
        marks = ", ".join(["%s"] * len(self._browsers))
        seats = rows(OPEN_SEATS.format(marks), *self._browsers)
        self.match_id, self.table_id, self.number, game_id, deal_json = seats[0][1:]
        game = GAMES[game_id]
        deal = msgspec.json.decode(deal_json, type=game.deal_type)
        self._position, self._key, self._token = Match(game, deal), game.answer_key(deal), None
        all_shown = self._seats.expect_news()
        for pupil, *_match in seats:
            browser, path = self._browsers[pupil], f"/table/{self.match_id}/"
            if with_page:
                await browser.get(path)
            self._seats.add(await open_socket(browser.port, f"{path}socket", browser.cookie))
        await all_shown

    @property
    def is_over(self):
        return bool(self._position.result)

    def think_ahead(self):
        """A pupil's mistakes take algebra, which would show as the server's delay."""
        for seat in range(SEATS):
            for task in self._position.view(seat).tasks:
                slips_on(task.text, self._key.kind)

    def choose(self):
        """The next move, or None where nobody has one."""
        if max(self._views) > len(self._position.entries):
            self._read_log()
        if not (chosen := self._choice()):
            return None
        self._mover, move = chosen
        self._typed = move.answer if isinstance(move, Solve) else ""
        seen = len(self._position.entries)
        self._token = f"bench-{seen}"
        message = {"type": "move", "id": self._token, "seen": seen, "move": move}
        return self._mover, msgspec.json.encode(message).decode()

    async def type(self):
        """The page asks for a typeset preview of an answer before it is sent."""
        if self._typed:
            preview = msgspec.json.encode({"type": "preview", "text": self._typed})
            await self._seats.sockets[self._mover].send(preview.decode())

    async def send(self, move):
        """Gives the seconds until the last seat had it, or None if it was refused."""
        self._sent[self._mover] = time.monotonic()
        # The others are not told of an answer.
        return await self._seats.tell_all(*move, [self._mover] if self._typed else EVERYONE)

    def check(self):
        """What the pupils have just been told must be in the log."""
        known = len(self._position.entries)
        self._read_log()
        has_grown = len(self._position.entries) > known
        # Only the table's own clock may have come first.
        assert has_grown or not self._refusal, self._refusal
        self._told.before_stored += not has_grown
        self._refusal = None

    async def ping_where_due(self):
        now = time.monotonic()
        for seat, socket in enumerate(self._seats.sockets):
            # Real pages are not opened in the same instant.
            self._sent[seat] = self._sent[seat] or now - self._chance.uniform(
                0, PING_AT_LEAST_EVERY
            )
            is_silent = now > max(self._heard[seat], self._sent[seat]) + PING_AFTER_SILENCE
            is_due = is_silent or now > self._sent[seat] + PING_AT_LEAST_EVERY
            if is_due and socket.state.name == "OPEN":
                self._sent[seat] = now
                await socket.send(PING)

    async def wait_for_the_next_match(self):
        """As the pages do, in a lesson that deals by itself."""

        async def wait(browser):
            await browser.get(f"/table/{self.match_id}/maths/")
            while not msgspec.json.decode(await browser.get("/table/next/"))["url"]:
                await asyncio.sleep(SECONDS_BETWEEN_LOOKS)

        await asyncio.gather(*map(wait, self._browsers.values()))
        await self.leave()
        await self.sit_down(with_page=True)

    async def leave(self):
        await self._seats.close()
        self._views = [0] * SEATS

    def _hear(self, seat, text):
        message, socket = msgspec.json.decode(text), self._seats.sockets[seat]
        self._heard[seat] = time.monotonic()
        size, socket.bytes_received = socket.bytes_received, 0
        if message["type"] == "refused":
            self._refusal = message
            self._seats.stop_waiting()
        if message["type"] != "view":
            return False
        self._views[seat] = message["seen"]
        if "accepted" in message:
            self._told.accepted[self.match_id, message["seen"] - 1] = message["accepted"]
        if self._token:
            self._told.sizes.append(size)
            self._told.unpacked.append(len(text.encode()))
        if self._token and seat == self._mover:
            return "accepted" in message
        return not self._token or message["seen"] > len(self._position.entries)

    def _choice(self):
        position = self._position
        if position.result:
            return None
        for seat in self._chance.sample(range(SEATS), SEATS):
            view = position.view(seat)
            move = position.game.pupil(view, self._key, self._chance)
            if isinstance(move, Solve):
                task = next(task for task in view.tasks if task.key == move.task)
                move = Solve(task.key, self._answer(task, view.answered))
            if move:
                return seat, move
        return None

    def _answer(self, task, latest):
        """One that is judged. A letter that is not on the card would only be asked for again."""
        key, right = self._key, self._key.simplify(task.text)
        answer = PUPIL.answer(task, latest, key, self._chance)
        while answer != right and not task.choices:
            with suppress(Refusal):
                key.kind.read_answer(answer, task.text, right)
                break
            answer = PUPIL.answer(task, latest, key, self._chance)
        self._told.answers.append(answer == right)
        return answer

    def _read_log(self):
        """The server's shuffles are known only from there."""
        position = self._position
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT seat, table_ms, events_json FROM play_move"
                " WHERE match_id = %s AND number >= %s ORDER BY number",
                (self.match_id, len(position.entries)),
            )
            for seat, table_ms, events in cursor.fetchall():
                stored = Move(seat=seat, table_ms=table_ms, events_json=events)
                position.append(move_log.entry_of(stored, position.game))


def moves_lost(told):
    """Those that a pupil was told of, and that were not in the log then or are not there now."""
    logged = Move.objects.filter(token__startswith="bench-").values_list("match", "number", "token")
    accepted = {(*place, token) for place, token in told.accepted.items()}
    return len(accepted - set(logged)) + told.before_stored
