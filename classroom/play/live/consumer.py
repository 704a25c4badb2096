"""The socket between one browser and its table. The messages are listed in the docs."""

from typing import Any
from urllib.parse import parse_qs

import msgspec
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation

from classroom.play.access import person_in, seat_of
from classroom.play.live import hall
from classroom.play.live.incoming import LONGEST_PREVIEW, TOO_FAST, Allowance, Ping, Preview, read
from classroom.play.live.screen import Screen
from classroom.play.live.table import LiveTable, Request
from classroom.play.models import Match
from classroom.play.standings import seat_names
from classroom.ui.tags import preview
from games.engine.players import Strength
from games.messages import Refusal

NOT_LOGGED_IN, WRONG_ORIGIN, NO_SEAT = 4401, 4403, 4404


class TableConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    table: LiveTable | None = None
    seat: int
    seen: int | None = None

    async def connect(self) -> None:
        await self.accept()
        self.language = self._language()
        self.allowance = Allowance()
        admitted = await database_sync_to_async(self._admit)()
        if isinstance(admitted, int):
            await self.close(admitted)
        else:
            match, bots = admitted
            self.table = hall.enter(match, bots, self)

    async def disconnect(self, code: int) -> None:
        if self.table:
            hall.leave(self.table, self)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would visit the database thread before every message, to close connections.
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.table is None:
            return
        try:
            message = read(text_data or "")
        except Refusal as refusal:
            await self.refuse("", refusal)
            return
        if isinstance(message, Ping):
            await self._send({"type": "pong", "now": self.table.now})
        elif isinstance(message, Preview):
            if self.allowance.take():
                with translation.override(self.language):
                    html = preview(message.text[:LONGEST_PREVIEW])
                await self._send({"type": "preview", "text": message.text, "html": html})
        elif self.allowance.take():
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
        self.seat = seat.number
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
