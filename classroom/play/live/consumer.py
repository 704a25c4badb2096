"""The socket between one browser and its table. The messages are listed in the docs."""

from typing import Any
from urllib.parse import parse_qs

import msgspec
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import timezone, translation

from classroom.play import stand_ins
from classroom.play.access import Person, person_in, seat_of, seat_watched_by
from classroom.play.conditions import Conditions
from classroom.play.live import hall
from classroom.play.live.incoming import (
    LONGEST_PREVIEW,
    TOO_FAST,
    Allowance,
    Back,
    MoveMessage,
    Ping,
    Preview,
    read,
)
from classroom.play.live.screen import Screen
from classroom.play.live.table import LiveTable, Request
from classroom.play.models import Seat
from classroom.play.standings import seat_names
from classroom.ui.tags import preview
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

NOT_LOGGED_IN, WRONG_ORIGIN, NO_SEAT = 4401, 4403, 4404
ONLOOKER = Message(_("You are only watching this table."))


class TableConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    table: LiveTable | None = None
    seat: int
    seen: int | None = None
    conditions: Conditions | None = None
    is_player = True

    async def connect(self) -> None:
        await self.accept()
        self.language = self._language()
        self.allowance = Allowance()
        admitted = await database_sync_to_async(self._admit)()
        if isinstance(admitted, int):
            await self.close(admitted)
        else:
            self.place, self.seat = admitted, admitted.number
            self.table = hall.enter(admitted.match, self)
            self._note_heard()

    async def disconnect(self, code: int) -> None:
        if self.table:
            hall.leave(self.table, self)
            if self.is_player:
                hall.heard.discard(self.place.pk)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would visit the database thread before every message, to close connections.
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.table is None:
            return
        self._note_heard()
        try:
            message = read(text_data or "")
        except Refusal as refusal:
            await self.refuse("", refusal)
            return
        if isinstance(message, Ping):
            await self._send({"type": "pong", "now": self.table.now})
        else:
            await self._act_on(message, self.table)

    async def _act_on(self, message: Preview | Back | MoveMessage, table: LiveTable) -> None:
        if isinstance(message, Back):
            if self.allowance.take():
                await database_sync_to_async(stand_ins.give_back)(self.place)
        elif isinstance(message, Preview):
            if self.allowance.take():
                with translation.override(self.language):
                    html = preview(message.text[:LONGEST_PREVIEW])
                await self._send({"type": "preview", "text": message.text, "html": html})
        elif self.allowance.take():
            table.submit(Request(self, message.id, message.seen, message.move))
        else:
            await self.refuse(message.id, Refusal("too-fast", TOO_FAST))

    async def show(self, table: LiveTable, accepted: str | None = None) -> None:
        seen = len(table.position.entries)
        if seen == self.seen and table.conditions == self.conditions:
            return
        if self.is_player and self.seat in table.conditions.left:
            await self._send({"type": "moved"})
            return
        message: dict[str, Any] = {"type": "view", "seen": seen, "now": table.now, "parts": {}}
        # No card is sent in a pause, so a reload uncovers nothing.
        if not table.is_paused:
            message["parts"] = self.screen.changes(table.position.view(self.seat), table.standings)
        if table.conditions != self.conditions or table.is_paused or table.position.result:
            message["conditions"] = self._own_conditions(table)
        self.seen, self.conditions = seen, table.conditions
        await self._send(message | {"accepted": accepted} if accepted else message)

    def _own_conditions(self, table: LiveTable) -> dict[str, Any]:
        is_open, ends = not table.position.result, table.conditions.ends
        left = ends - timezone.now() if ends and is_open else None
        return {
            "paused": table.is_paused,
            "stand_in": self.is_player and is_open and self.seat in table.conditions.bots,
            "ends": None if left is None else table.now + round(left.total_seconds() * 1000),
        }

    def _note_heard(self) -> None:
        if self.is_player:
            hall.heard.add(self.place.pk)

    async def refuse(self, token: str, refusal: Refusal) -> None:
        with translation.override(self.language):
            text = refusal.message.render(translation.gettext)
        await self._send({"type": "refused", "id": token, "code": refusal.code, "message": text})

    async def _send(self, message: dict[str, Any]) -> None:
        await self.send(msgspec.json.encode(message).decode())

    def _admit(self) -> int | Seat:
        """The seat, or the code to close with."""
        if not self._is_from_own_page():
            return WRONG_ORIGIN
        person = person_in(self.scope["session"], self.scope["user"])
        if person is None:
            return NOT_LOGGED_IN
        seat = self._seat_for(person, self.scope["url_route"]["kwargs"])
        if seat is None:
            return NO_SEAT
        seats = list(seat.match.seats.select_related("student", "teacher"))
        with translation.override(self.language):
            self.screen = Screen(seat.match.game.id, seat_names(seats), self.language)
        return seat

    def _seat_for(self, person: Person, route: dict[str, int]) -> Seat | None:
        return seat_of(person, route["match_id"])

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


class OnlookerConsumer(TableConsumer):
    """A teacher who looks over one seat's shoulder."""

    is_player = False

    def _seat_for(self, person: Person, route: dict[str, int]) -> Seat | None:
        return seat_watched_by(person, route["seat_id"])

    async def _act_on(self, message: Preview | Back | MoveMessage, table: LiveTable) -> None:
        await self.refuse(getattr(message, "id", ""), Refusal("onlooker", ONLOOKER))
