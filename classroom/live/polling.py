"""The requests that stand in for a socket where a school's filter blocks WebSockets.

Like the socket's consumer this runs on the event loop, where a long poll occupies no thread.
"""

from http import HTTPStatus
from typing import Annotated, Any

import msgspec

from classroom.live import mailbox, table_registry
from classroom.live.close_codes import CloseCode
from classroom.live.handshake import Handshake, handshake_in
from classroom.live.incoming import BURST, LARGEST_FRAME

SECONDS_FOR_THE_RELAY = mailbox.SECONDS_A_LONG_POLL + 3
HEADERS = [
    (b"content-type", b"application/json"),
    (b"cache-control", b"no-store"),
    (b"x-content-type-options", b"nosniff"),
]


class Open(msgspec.Struct, tag="open"):
    pass


class Send(msgspec.Struct, tag="send"):
    line: str
    messages: Annotated[list[str], msgspec.Meta(max_length=BURST)]


class Collect(msgspec.Struct, tag="collect"):
    line: str
    got: int


class BadRequest(Exception):
    def __init__(self, status: HTTPStatus) -> None:
        self.status = status


_decoder: msgspec.json.Decoder[Open | Send | Collect] = msgspec.json.Decoder(Open | Send | Collect)
_relayed = msgspec.json.Decoder(tuple[Send | Collect, bytes])


async def poll(scope: dict[str, Any], receive: Any, send: Any) -> None:
    try:
        request = await _read(scope, receive)
        status, answer = HTTPStatus.OK, await _answer(request, handshake_in(scope))
    except BadRequest as bad:
        status, answer = bad.status, {}
    body = msgspec.json.encode(answer)
    headers = [*HEADERS, (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": status.value, "headers": headers})
    await send({"type": "http.response.body", "body": body})


async def _read(scope: dict[str, Any], receive: Any) -> Open | Send | Collect:
    if scope["method"] != "POST":
        raise BadRequest(HTTPStatus.METHOD_NOT_ALLOWED)
    # No form can send this type, and another site's script would have to ask first.
    if (b"content-type", b"application/json") not in scope["headers"]:
        raise BadRequest(HTTPStatus.UNSUPPORTED_MEDIA_TYPE)
    body, has_more = b"", True
    while has_more:
        part = await receive()
        body, has_more = body + part.get("body", b""), part.get("more_body", False)
        if len(body) > LARGEST_FRAME:
            raise BadRequest(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    try:
        return _decoder.decode(body)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise BadRequest(HTTPStatus.BAD_REQUEST) from None


async def answer_relayed(body: bytes) -> bytes:
    return msgspec.json.encode(await _serve(*_relayed.decode(body)))


async def _answer(
    request: Open | Send | Collect, handshake: Handshake
) -> dict[str, Any] | msgspec.Raw:
    if isinstance(request, Open):
        new = mailbox.Mailbox(handshake)
        await new.open()
        return {"closed": new.closed} if new.closed else {"line": new.key}
    requester, owner = mailbox.fingerprint(handshake), mailbox.process_of(request.line)
    if owner and (process := table_registry.process) and owner != process.name:
        body = msgspec.json.encode((request, requester))
        answer = await process.relay.ask(owner, body, SECONDS_FOR_THE_RELAY)
        return msgspec.Raw(answer) if answer else {"closed": CloseCode.LOST}
    return await _serve(request, requester)


async def _serve(request: Send | Collect, requester: bytes) -> dict[str, Any]:
    box = mailbox.find(request.line, requester)
    if box is None or (client := box.client) is None:
        return {"closed": CloseCode.LOST}
    answer = {}
    if isinstance(request, Send):
        for text in request.messages:
            await client.receive(text)
    else:
        answer["messages"] = [msgspec.Raw(one) for one in await box.collect(request.got)]
    return {"closed": box.closed} if box.closed else answer
