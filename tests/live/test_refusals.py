"""Each of these gets a refusal and changes nothing."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from classroom.accounts.models import Teacher
from tests.live.sockets import Socket
from tests.tables import position_of, redeal, seat_a_class

DRAW = {"do": "draw"}


@pytest.fixture
def table(sit):
    """Three pupils. It is seat 0's turn."""
    match, pupils = seat_a_class(3, preset="classic")
    redeal(match, dealer=2)
    return match, [sit(match, pupil) for pupil in pupils]


def assert_untouched(match, sockets, moves=0):
    assert match.moves.count() == moves
    for socket in sockets:
        socket.connection.send('{"type": "ping"}')
        while socket.receive()["type"] != "pong":
            pass
        assert socket.seen == moves


def test_forged_and_out_of_turn_moves(table):
    match, (first, second, _third) = table
    mine, theirs, _ = match.deal.hands
    forged = [
        (second, DRAW, "not-your-turn"),
        (second, {"do": "play", "card": theirs[0], "suit": "clubs"}, "not-your-turn"),
        (second, {"do": "draw", "seat": 0}, "unreadable"),
        (first, {"do": "play", "card": theirs[0], "suit": "clubs"}, "not-your-card"),
        (first, {"do": "play", "card": match.deal.stock[0], "suit": "clubs"}, "not-your-card"),
        (first, {"do": "play", "card": -1}, "not-your-card"),
        (first, {"do": "play", "card": 10**30}, "not-your-card"),
        (first, {"do": "play", "card": str(mine[0])}, "unreadable"),
        (first, {"do": "play", "card": mine[0], "suit": "stars"}, "unreadable"),
        (first, {"do": "combine", "cards": mine[:2], "op": "+", "top": 0}, "operation"),
        (first, {"do": "pass"}, "no-pass"),
        (first, {"do": "call"}, "no-call"),
        (first, {"do": "catch", "target": 1}, "false-catch"),
        (first, {"do": "catch", "target": 99}, "false-catch"),
        (first, {"do": "ended", "places": [1, 2, 3]}, "unreadable"),
        (first, {}, "unreadable"),
    ]
    answers = [(move, socket.move(move)) for socket, move, _ in forged]
    assert answers == [(move, code) for _, move, code in forged]
    assert_untouched(*table)


def test_messages_that_are_not_moves(table):
    _, (socket, *_) = table
    move = {"type": "move", "id": "a", "seen": 0, "move": DRAW}
    garbage = [
        "", "null", "[]", "{", b"\x00\xff", "[" * 4000, '{"type": "deal"}',
        json.dumps(move | {"id": "a" * 41}), json.dumps(move | {"id": ""}),
        json.dumps(move | {"seen": "0"}), json.dumps(move | {"seat": 1}),
        json.dumps(move | {"move": {"do": "play", "card": 0, "answer": "\ud800"}}),
    ]  # fmt: skip
    for text in garbage:
        socket.connection.send(text)
        assert socket.receive()["code"] == "unreadable", text
    socket.connection.send(json.dumps(move) + " " * 5000)
    assert socket.receive()["code"] == "too-long"
    assert_untouched(*table)


def test_a_double_tap_draws_one_card_and_a_move_from_the_future_is_stale(table):
    match, (socket, *_) = table
    assert socket.move(DRAW, seen=7) == "stale"
    assert socket.move(DRAW, seen=-1) == "stale"
    taps = [socket.send(DRAW), socket.send(DRAW)]
    assert [socket.answer_to(tap) for tap in taps] == ["accepted", "stale"]
    assert len(position_of(match).view(0).hand) == 8
    assert_untouched(*table, moves=1)


def test_a_repeated_move_is_made_once_even_across_a_restart(server, sit):
    match, pupils = seat_a_class(2, preset="classic")
    redeal(match, dealer=1)
    socket = sit(match, pupils[0])
    assert socket.move(DRAW, token="once") == "accepted"
    assert socket.move(DRAW, token="once") == "repeated"
    server.kill()
    server.start()
    socket = sit(match, pupils[0])
    assert socket.move(DRAW, token="once") == "repeated"
    assert_untouched(match, [socket], moves=1)


def test_a_flood_is_refused_and_the_table_goes_on(table):
    _, (first, second, _third) = table
    for _ in range(500):
        second.send(DRAW)
    assert {second.receive()["code"] for _ in range(500)} == {"not-your-turn", "too-fast"}
    assert first.move(DRAW) == "accepted"


def test_a_socket_is_only_for_those_who_sit_at_the_table(server):
    match, pupils = seat_a_class(2)
    _, strangers = seat_a_class(2)
    visitors = [
        (Socket(server, match), 4401),
        (Socket(server, match, strangers[0]), 4404),
        (Socket(server, match, Teacher.objects.get()), 4404),
        (Socket(server, match, pupils[0], origin="http://localhost:1"), 4403),
    ]
    for socket, code in visitors:
        with pytest.raises(ConnectionClosed) as closed:
            socket.receive()
        assert closed.value.rcvd.code == code
