"""One browser at its table, whichever transport carries the messages. See docs/protocol.md."""

import logging
import time
from typing import Any, Protocol

import msgspec
from channels.db import database_sync_to_async
from django.db import OperationalError
from django.utils import timezone, translation

from classroom.live import incoming, table_registry
from classroom.live.authorization import Authorization
from classroom.live.close_codes import CloseCode
from classroom.live.incoming import Back, Incoming, MoveMessage, Ping, Preview, TokenBucket
from classroom.live.screen import Screen
from classroom.live.table import NOT_STORED, LiveTable, MoveRequest, Update
from classroom.play import stand_ins
from classroom.play.conditions import Conditions
from classroom.play.results.standings import name_of_erased
from classroom.ui.notation import decimal_sign
from classroom.ui.templatetags.maths import preview
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

logger = logging.getLogger(__name__)

ONLOOKER = Message(_("You are only watching this table."))


class Transport(Protocol):
    """A WebSocket or plain HTTP. It never waits for the browser, so a slow one holds nobody up."""

    async def send_text(self, text: str) -> None: ...

    async def close_with(self, why: CloseCode) -> None: ...


class Client:
    def __init__(self, transport: Transport, authorization: Authorization) -> None:
        self.authorization = authorization
        self.seat = authorization.seat.number
        self.is_player = authorization.handshake.is_player
        self.person = authorization.person
        self.is_over = False
        self._transport = transport
        self._language = authorization.handshake.language
        with translation.override(self._language):
            self.decimal_sign = decimal_sign()
        self._rate_limit = TokenBucket(incoming.MESSAGES_A_SECOND, incoming.BURST)
        self._flood_limit = TokenBucket(incoming.FLOOD_A_SECOND, incoming.FLOOD_BURST)
        self._sent = 0
        self._seen = 0
        self._conditions: Conditions | None = None
        self._table = table_registry.enter(authorization.seat.match, self)
        # One copy of the deal for the whole table.
        authorization.seat.match = match = self._table.match
        self._screen = Screen(match.game.id, authorization.names, self._language, match.kind)
        self._note_heard()

    def leave(self) -> None:
        if not self.is_over:
            self.is_over = True
            table_registry.leave(self._table, self)
            # Or a pupil who has just logged out would count as present again.
            if self.is_player:
                table_registry.heard.discard(self.authorization.seat.pk)

    async def end(self, why: CloseCode) -> None:
        if not self.is_over:
            self.leave()
            await self._transport.close_with(why)

    async def receive(self, text: str) -> None:
        if self.is_over:
            return
        if not self._flood_limit.take():
            await self.end(CloseCode.FLOOD)
            return
        self._note_heard()
        is_allowed, token = self._rate_limit.take(), ""
        try:
            message = incoming.read(text)
            token = message.id if isinstance(message, MoveMessage) else ""
            if is_allowed:
                await self._act_on(message)
        except Refusal as refusal:
            if is_allowed:
                await self.refuse(token, refusal)
        if not is_allowed:
            await self.refuse(token, Refusal("too-fast", incoming.TOO_FAST))

    def update(self, table: LiveTable) -> Update:
        try:
            return self._changes(table)
        except Exception:
            logger.exception("A view of match %s failed", table.match.pk)
            return CloseCode.FAULT

    async def show(self, update: Update, accepted: str | None = None) -> None:
        if isinstance(update, CloseCode):
            await self.end(update)
        elif update:
            if accepted:
                update["accepted"] = accepted
            await self._send(update)

    async def refuse(self, token: str, refusal: Refusal) -> None:
        with translation.override(self._language):
            text = refusal.message.render(translation.gettext)
        message = {"type": "refused", "id": token, "code": refusal.code, "message": text}
        card = {} if refusal.card is None else {"card": refusal.card}
        await self._send({**message, **card})

    async def _act_on(self, message: Incoming) -> None:
        if isinstance(message, Ping):
            await self._send({"type": "pong", "now": self._table.now})
        elif not self.is_player:
            raise Refusal("onlooker", ONLOOKER)
        elif isinstance(message, Back):
            await self._take_seat_back()
        elif isinstance(message, Preview):
            with translation.override(self._language):
                html = preview(message.text[: incoming.LONGEST_PREVIEW], self._table.match.kind)
            await self._send({"type": "preview", "text": message.text, "html": html})
        else:
            self._table.submit(MoveRequest(self, message.id, message.seen, message.move))

    async def _take_seat_back(self) -> None:
        if self.seat not in self._table.conditions.bots:
            return
        # Not on the shared thread, where waiting for a lock would stop every table's reading.
        give_back = database_sync_to_async(stand_ins.give_back, thread_sensitive=False)
        try:
            await give_back(self.authorization.seat)
        except OperationalError:
            raise Refusal("not-stored", NOT_STORED) from None

    def _changes(self, table: LiveTable) -> dict[str, Any] | None:
        seen, conditions, is_paused = len(table.position.entries), table.conditions, table.is_paused
        have_changed = conditions is not self._conditions and conditions != self._conditions
        if not (have_changed or table.has_news_for(self.seat, self._seen)):
            return None
        if self.is_player and self.seat in conditions.left:
            return {"type": "moved"}
        if have_changed and conditions.erased:
            with translation.override(self._language):
                self._screen.rename(conditions.erased, name_of_erased())
        message: dict[str, Any] = {"type": "view", "seen": seen, "now": table.now, "parts": {}}
        # No card is sent in a pause, so a reload uncovers nothing.
        if not is_paused:
            message["parts"] = self._screen.changes(table.position.view(self.seat), table.standings)
        if have_changed or is_paused or table.position.result:
            message["conditions"] = self._own_conditions(table)
        self._seen, self._conditions = seen, conditions
        return message

    def _own_conditions(self, table: LiveTable) -> dict[str, Any]:
        is_open, ends = not table.position.result, table.conditions.ends
        left = ends - timezone.now() if ends and is_open else None
        return {
            "paused": table.is_paused,
            "stand_in": self.is_player and is_open and self.seat in table.conditions.bots,
            "ends": None if left is None else table.now + round(left.total_seconds() * 1000),
            "team": table.conditions.teams.get(self.seat),
        }

    def _note_heard(self) -> None:
        self.heard = time.monotonic()
        if self.is_player:
            table_registry.heard.add(self.authorization.seat.pk)
        if self in self._table.silent:
            # They are sent again, since they hold a table time and the clock has gone back.
            self._conditions = None
            self._table.join(self)

    async def _send(self, message: dict[str, Any]) -> None:
        if not self.is_over:
            self._sent = message["n"] = self._sent + 1
            await self._transport.send_text(msgspec.json.encode(message).decode())
