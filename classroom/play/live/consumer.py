"""The socket between one browser and its table. The messages are listed in the docs."""

import time
from dataclasses import dataclass
from typing import Annotated, Any
from urllib.parse import parse_qs

import msgspec
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation

from classroom.play.access import person_in, seat_of
from classroom.play.live import hall
from classroom.play.live.screen import Screen
from classroom.play.live.table import LiveTable, Request
from classroom.play.models import Match
from classroom.play.standings import seat_names
from games.engine.match import UNREADABLE
from games.engine.players import Strength
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

NOT_LOGGED_IN, WRONG_ORIGIN, NO_SEAT = 4401, 4403, 4404
LONGEST_MESSAGE = 4096
MESSAGES_A_SECOND, BURST = 20, 60
TOO_LONG = Message(_("That is too long to send."))
TOO_FAST = Message(_("Too many moves at once. Wait a moment."))


class Ping(msgspec.Struct, tag="ping"):
    pass


class MoveMessage(msgspec.Struct, tag="move", forbid_unknown_fields=True):
    id: Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_-]{1,40}\Z")]
    seen: int
    move: dict[str, Any]


_decoder: msgspec.json.Decoder[Ping | MoveMessage] = msgspec.json.Decoder(Ping | MoveMessage)


@dataclass
class Allowance:
    """A bucket of messages that refills at a steady rate."""

    left: float = BURST
    counted: float = 0

    def take(self) -> bool:
        now = time.monotonic()
        self.left = min(BURST, self.left + (now - self.counted) * MESSAGES_A_SECOND)
        self.counted = now
        if self.left < 1:
            return False
        self.left -= 1
        return True


class TableConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    table: LiveTable | None = None
    seat: int

    async def connect(self) -> None:
        await self.accept()
        self.language = self._language()
        self.allowance = Allowance()
        admitted = await database_sync_to_async(self._admit)()
        if isinstance(admitted, int):
            await self.close(admitted)
        else:
            self.table = hall.enter(*admitted, self)

    async def disconnect(self, code: int) -> None:
        if self.table:
            hall.leave(self.table, self)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would visit the database thread before every message, to close connections.
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.table is None:
            return
        text = text_data or ""
        is_allowed = self.allowance.take()
        if len(text) > LONGEST_MESSAGE:
            return await self.refuse("", Refusal("too-long", TOO_LONG))
        try:
            message = _decoder.decode(text)
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            return await self.refuse("", Refusal("unreadable", UNREADABLE))
        if isinstance(message, Ping):
            await self._send({"type": "pong", "now": self.table.now})
        elif is_allowed:
            self.table.submit(Request(self, message.id, message.seen, message.move))
        else:
            await self.refuse(message.id, Refusal("too-fast", TOO_FAST))

    async def show(self, table: LiveTable, accepted: str | None = None) -> None:
        seen = len(table.position.entries)
        if seen != self.seen:
            self.seen = seen
            parts = self.screen.changes(table.position.view(self.seat), table.standings)
            message = {"type": "view", "seen": seen, "now": table.now, "parts": parts}
            await self._send(message | {"accepted": accepted} if accepted else message)

    async def refuse(self, token: str, refusal: Refusal) -> None:
        with translation.override(self.language):
            text = refusal.message.render(translation.gettext)
        await self._send({"type": "refused", "id": token, "code": refusal.code, "message": text})

    async def _send(self, message: dict[str, Any]) -> None:
        await self.send(msgspec.json.encode(message).decode())

    def _admit(self) -> int | tuple[Match, dict[int, Strength]]:
        """The match and its bots, or the code to close with."""
        if not self._is_from_own_page():
            return WRONG_ORIGIN
        person = person_in(self.scope["session"], self.scope["user"])
        if person is None:
            return NOT_LOGGED_IN
        seat = seat_of(person, self.scope["url_route"]["kwargs"]["match_id"])
        if seat is None:
            return NO_SEAT
        seats = list(seat.match.seats.select_related("student", "teacher"))
        with translation.override(self.language):
            self.screen = Screen(seat.match.game.id, seat_names(seats), self.language)
        self.seat, self.seen = seat.number, -1
        return seat.match, {s.number: Strength(s.bot_strength) for s in seats if s.bot_strength}

    def _is_from_own_page(self) -> bool:
        """A browser sends cookies with another site's socket too, and always names that site."""
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        origin = headers.get(b"origin")
        if origin is None or origin == settings.PUBLIC_URL:
            return True
        return bool(origin.partition("://")[2] == headers.get(b"host"))

    def _language(self) -> str:
        query = parse_qs(self.scope["query_string"].decode("latin-1"))
        asked = query.get("language", [""])[0]
        return asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
