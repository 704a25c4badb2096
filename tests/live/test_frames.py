"""The frames that the server reads and writes itself, against another implementation's."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import Frame, Opcode
from websockets.streams import StreamReader

from classroom.server import frames
from tests.tables import seat_a_class

PING = b'{"type": "ping"}'


def packing(is_packed):
    return [PerMessageDeflate(True, True, 15, 15)] if is_packed else []


def from_a_browser(payload, *, is_packed=False, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True, extensions=packing(is_packed))


@given(st.text(st.characters(codec="ascii"), min_size=1, max_size=100), st.booleans())
def test_a_short_message_is_read(text, is_packed):
    data = from_a_browser(text.encode(), is_packed=is_packed)
    assert frames.short_text_in(data, may_be_packed=True) == text.encode()


@pytest.mark.parametrize(
    "data",
    [
        from_a_browser(PING)[:-1],
        from_a_browser(PING) * 2,
        from_a_browser(PING, fin=False),
        from_a_browser(PING, opcode=Opcode.BINARY),
        from_a_browser(PING, opcode=Opcode.PING),
        from_a_browser(b"\xff"),
        from_a_browser(b" " * 126),
        from_a_browser(b" " * 50_000, is_packed=True),
        b"\xc1\x82\0\0\0\0\xff\xff",
        Frame(Opcode.TEXT, PING).serialize(mask=False),
    ],
    ids=range(10),
)
def test_all_else_is_left_to_autobahn(data):
    assert frames.short_text_in(data, may_be_packed=True) is None


def test_a_packed_message_is_not_read_unless_that_was_agreed():
    assert frames.short_text_in(from_a_browser(PING, is_packed=True), may_be_packed=False) is None


@pytest.mark.parametrize("is_packed", [False, True])
@pytest.mark.parametrize("size", [1, 125, 126, 127, 2000, 0xFFFF, 0x10000])
def test_a_message_is_written(size, is_packed):
    payload, wire = (b"0123456789" * size)[:size], StreamReader()
    body = frames.packed(payload, 13) if is_packed else payload
    wire.feed_data(frames.text_frame(body, is_packed=is_packed))
    with pytest.raises(StopIteration) as read:
        next(Frame.parse(wire.read_exact, mask=False, extensions=packing(is_packed)))
    assert read.value.value == Frame(Opcode.TEXT, payload)
    assert not wire.buffer


def test_a_message_in_pieces_is_not_mistaken_for_a_whole_one(server, sit):
    """Its second piece looks just like a whole frame."""
    match, pupils = seat_a_class(2, preset="classic")
    socket, bystander = (sit(match, pupil) for pupil in pupils)
    inner = from_a_browser(PING)
    wire = socket.connection.socket
    wire.sendall(bytes([0x82, 0x80 | len(inner), 0, 0, 0, 0]))
    bystander.ask(type="ping")
    wire.sendall(inner)
    assert socket.receive()["code"] == "unreadable"
    socket.connection.send(iter(json.dumps({"type": "ping"})))
    assert socket.receive()["type"] == "pong"
