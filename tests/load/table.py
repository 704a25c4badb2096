"""Four logged-in pupils who play as middling bots do, mistakes included."""

import time
from dataclasses import dataclass, field
from random import Random

import msgspec
from django.db import connection

from classroom.db.raw_sql import rows
from classroom.play.log import move_log
from classroom.play.models import Move
from games.engine.match import Match
from games.engine.players import Strength
from games.registry import GAMES
from tests.load.client import open_socket
from tests.load.seats import SEATS, Seats

# The bots choose as if the table kept this pace, however fast it is driven.
MS_A_MOVE = 2000
PING = '{"type":"ping"}'
# In seconds, as the page has them.
PING_AFTER_SILENCE, PING_AT_LEAST_EVERY = 2.5, 7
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


class KortlekTable:
    def __init__(self, browsers, told):
        """`browsers` are by the pupil's id."""
        self._browsers = browsers
        self._told = told
        self._chance = Random(min(browsers))
        self._seats = Seats(self._hear)
        self._token = self._position = self._mover = self._refusal = None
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

    def choose(self):
        """The next move, or None where nobody has one."""
        if max(self._views) > len(self._position.entries):
            self._read_log()
        if not (chosen := self._bots_choice()):
            return None
        self._mover, move = chosen
        seen = len(self._position.entries)
        self._token = f"bench-{seen}"
        message = {"type": "move", "id": self._token, "seen": seen, "move": move}
        return self._mover, msgspec.json.encode(message).decode()

    async def send(self, move):
        """Gives the seconds until the last seat had it, or None if it was refused."""
        self._sent[self._mover] = time.monotonic()
        return await self._seats.tell_all(*move)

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

    def _bots_choice(self):
        position, game = self._position, self._position.game
        if position.result:
            return None
        now = MS_A_MOVE * len(position.entries)
        for seat in self._chance.sample(range(SEATS), SEATS) * 3:
            plan = game.bot(position.view(seat), self._key, Strength.MEDIUM, now, self._chance)
            # A catch is legal only when some real time has passed.
            if plan and plan.move and type(plan.move).__name__ != "Catch":
                return seat, plan.move
        return None

    def _read_log(self):
        """The server's shuffles are known only from there."""
        position = self._position
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT number, seat, events_json FROM play_move"
                " WHERE match_id = %s AND number >= %s ORDER BY number",
                (self.match_id, len(position.entries)),
            )
            for number, seat, events in cursor.fetchall():
                stored = Move(seat=seat, table_ms=MS_A_MOVE * number, events_json=events)
                position.append(move_log.entry_of(stored, position.game))


def moves_lost(told):
    """Those that a pupil was told of, and that were not in the log then or are not there now."""
    logged = Move.objects.filter(token__startswith="bench-").values_list("match", "number", "token")
    accepted = {(*place, token) for place, token in told.accepted.items()}
    return len(accepted - set(logged)) + told.before_stored
