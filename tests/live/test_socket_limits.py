"""How much a browser may send, and that nothing it sends brings the server to log an error."""

import json
from contextlib import suppress
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.sync.client import connect

from classroom.live.connections import CONNECTIONS_EACH
from classroom.live.incoming import BURST, FLOOD_BURST, LARGEST_FRAME
from games.registry import GAMES
from tests.live.polling import Polling
from tests.live.sockets import Socket
from tests.tables import best_move, position_of, redeal, seat_a_class

ODD = [
    None, True, 0, 1, -1, 7, 2**31, 2**64, -(10**30), 0.5, 1e308, "", "x", "1/0", "9^9^9", "((((",
    "\0", "å\u202e", "\ud800", "<b>", "clubs", "+", "/", [], [0], [0, 0], [0, 1], [-1, 10**30],
    ["", "x"], [[]], {}, {"do": "draw"}, "x" * 300, list(range(50)),
]  # fmt: skip
MOVES = [
    {"do": "play", "card": 0, "answer": "x", "suit": "clubs", "call": True},
    {"do": "combine", "cards": [0, 1], "op": "+", "top": 0, "answers": ["", ""]},
    {"do": "catch", "target": 1},
    {"do": "offer", "cards": [0]},
    {"do": "take", "offer": 1, "cards": [0]},
    {"do": "solve", "task": 1, "answer": "x"},
]


@pytest.fixture
def server(shared_server, transactional_db):
    return shared_server


@pytest.fixture
def table(server):
    return seat_a_class(2, preset="classic")


def test_an_oversized_message_is_not_read(server, sit, table):
    match, pupils = table
    # Compressed, each is a few kilobytes at most.
    for size in (LARGEST_FRAME + 1, LARGEST_FRAME * 100):
        socket = sit(match, pupils[0])
        socket.connection.send(" " * size)
        assert socket.close_code() in (1009, None)
    assert Polling(server, match, pupils[0]).request(" " * (LARGEST_FRAME + 1))[0] == 413


def test_a_message_may_come_in_pieces(sit, table):
    match, pupils = table
    socket = sit(match, pupils[0])
    socket.connection.send(iter(json.dumps({"type": "ping"})))
    assert socket.receive()["type"] == "pong"


@pytest.mark.parametrize("kind", ["ping", "preview", "back", "junk"])
def test_every_kind_of_message_draws_on_the_allowance(sit, table, kind):
    match, pupils = table
    socket = sit(match, pupils[0])
    for _ in range(4 * BURST):
        socket.connection.send(json.dumps({"type": kind, "text": "x"}))
    while socket.receive().get("code") != "too-fast":
        pass


def test_a_flood_that_goes_on_ends_the_socket_and_not_the_table(sit, table):
    match, pupils = table
    redeal(match, dealer=1)
    player, flooder = (sit(match, pupil) for pupil in pupils)
    with suppress(ConnectionClosed):
        for _ in range(5 * FLOOD_BURST):
            flooder.connection.send('{"type": "ping"}')
    assert flooder.close_code() == 4002
    assert player.move({"do": "draw"}) == "accepted"


def test_one_connection_too_many_ends_the_one_that_has_been_silent_longest(server, sit, table):
    match, pupils = table
    classmate = sit(match, pupils[1])
    first, second, *others = (sit(match, pupils[0]) for _ in range(CONNECTIONS_EACH))
    first.ask(type="ping")
    assert "line" in Polling(server, match, pupils[0]).open()
    assert second.close_code() == 4409
    assert {one.ask(type="ping")["type"] for one in (classmate, first, *others)} == {"pong"}


def test_an_address_that_leads_nowhere_is_refused(server, table):
    match, pupils = table
    with pytest.raises(InvalidStatus, match="403"):
        Socket(server, match, pupils[0], path="nowhere")
    for path in (f"table/{10**30}", f"watch/{10**30}"):
        assert Socket(server, match, pupils[0], path=path).close_code() == 4404


def spoilt(chance, fields):
    return fields | {chance.choice([*fields, "extra"]): chance.choice(ODD)}


def odd_text(chance, token, seen, right_move):
    move = {"type": "move", "id": token, "seen": seen, "move": right_move}
    match chance.randrange(6):
        case 0:
            return json.dumps(spoilt(chance, move))
        case 1:
            return json.dumps(spoilt(chance, {"type": "preview", "text": "x"}))
        case 2:
            text, at = json.dumps(move), chance.randrange(60)
            return (
                text[:at] + chance.choice(['"', "\\", "{", "[" * 900, "\0", "ø"]) + text[at + 1 :]
            )
    return json.dumps(move | {"move": spoilt(chance, chance.choice([right_move] * 3 + MOVES))})


@pytest.mark.parametrize("game", GAMES)
def test_seeded_nonsense_gets_an_answer_and_never_a_fault(server, game):
    chance = Random(game)
    rules = {
        "eights": {"timer": "off", "show_work": "type", "combinations": "all"},
        "nine-alike": {"preset": "classic"},
    }
    match, pupils = seat_a_class(GAMES[game].players[0], game=game, **rules.get(game, {}))
    if game == "nine-alike":
        redeal(match, patience_ms=(10**8,) * len(pupils))
    codes = set()
    # A new socket for each batch, which has a new allowance.
    for batch in range(8):
        position = position_of(match)
        moves = ((seat, best_move(position, seat)) for seat in range(len(pupils)))
        seat, move = next(((seat, move) for seat, move in moves if move), (0, MOVES[0]))
        with Socket(server, match, pupils[seat]) as socket:
            for n in range(BURST - 1):
                socket.connection.send(odd_text(chance, f"{batch}-{n}", socket.seen, move))
            socket.move(move)
            codes |= {message.get("code") for message in socket.received}
    assert "unreadable" in codes
    assert len(codes - {None, "unreadable", "too-fast"}) > 0
    assert "fault" not in codes
    assert not server.errors


def test_seeded_nonsense_over_http_is_refused(server, table):
    match, pupils = table
    chance, fallback = Random(0), Polling(server, match, pupils[0])
    fallback.open()
    send = {"type": "send", "line": fallback.line, "messages": ["{}"]}
    collect = {"type": "collect", "line": "unknown", "got": 0}
    bodies = [json.dumps(spoilt(chance, chance.choice([send, collect]))) for _ in range(150)]
    bodies += ["", "[" * 5000, b"\xff", json.dumps(collect | {"line": fallback.line, "got": -1})]
    assert {fallback.request(body)[0] for body in bodies} == {200, 400}
    assert not server.errors


@pytest.mark.parametrize(("window_bits", "is_compressed"), [(True, True), (None, False)])
def test_chromium_gets_compressed_messages_and_safari_does_not(server, window_bits, is_compressed):
    offer = ClientPerMessageDeflateFactory(client_max_window_bits=window_bits)
    address = f"ws://127.0.0.1:{server.port}/table/1/socket"
    with connect(address, extensions=[offer], compression=None, proxy=None) as socket:
        assert ("Sec-WebSocket-Extensions" in socket.response.headers) == is_compressed
