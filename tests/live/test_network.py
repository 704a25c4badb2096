"""The HTTP fallback, stalled devices, and connections that outlast their login."""

import json
import socket as tcp
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.test import Client
from django.urls import reverse

from classroom.accounts.models import Teacher
from classroom.live.incoming import BURST
from classroom.roster import enrolment
from tests.live.polling import Polling
from tests.live.sockets import PATIENCE, Socket
from tests.tables import redeal, seat_a_class, session_cookie

DRAW = {"do": "draw"}
# It is sent back, and each letter is three bytes: half an allowance is more than the backlog.
LARGE = json.dumps({"type": "preview", "text": "€" * 4000}, ensure_ascii=False)


@pytest.fixture
def server(shared_server, transactional_db):
    return shared_server


def table_of(pupils):
    """It is seat 0's turn."""
    match, seated = seat_a_class(pupils, preset="classic")
    redeal(match, dealer=pupils - 1)
    return match, seated


def test_plain_http_carries_the_same_messages_and_may_repeat_any_request(server, sit):
    match, pupils = table_of(2)
    fallback, tab = Polling(server, match, pupils[0]), sit(match, pupils[0])
    fallback.open()
    assert fallback.until(type="view")["parts"] == tab.received[0]["parts"]

    for _copy in range(2):
        fallback.send({"type": "move", "id": "once", "seen": 0, "move": DRAW})
    assert tab.receive()["seen"] == 1
    unacknowledged = fallback.post(type="collect", line=fallback.line, got=1)["messages"][0]
    assert unacknowledged["accepted"] == "once"
    assert unacknowledged["parts"] == tab.received[1]["parts"]
    assert fallback.post(type="collect", line=fallback.line, got=1)["messages"][0] == unacknowledged
    assert fallback.until(type="refused")["code"] == "repeated"
    assert match.moves.count() == 1


def test_a_connection_over_http_is_only_for_the_login_and_the_page_that_opened_it(server):
    match, pupils = table_of(2)
    _, strangers = table_of(2)
    watch = f"watch/{match.seats.first().pk}"
    assert Polling(server, match).open() == {"closed": 4401}
    assert Polling(server, match, strangers[0]).open() == {"closed": 4404}
    assert Polling(server, match, pupils[1], path=watch).open() == {"closed": 4404}
    assert Polling(server, match, pupils[1], query="?seat=0").open() == {"closed": 4404}
    assert "line" in Polling(server, match, Teacher.objects.get(), path=watch).open()

    fallback, classmate = Polling(server, match, pupils[0]), Polling(server, match, pupils[1])
    classmate.line = fallback.open()["line"]
    assert classmate.collect() == {"closed": 4001}
    collect = json.dumps({"type": "collect", "line": fallback.line, "got": 0})
    elsewhere = "http://localhost:1"
    assert fallback.request(collect, Origin=elsewhere) == (200, {"closed": 4001})
    assert fallback.request('{"type": "open"}', Origin=elsewhere) == (200, {"closed": 4403})
    assert fallback.request(collect, **{"Content-Type": "text/plain"})[0] == 415
    assert fallback.request(None, "GET")[0] == 405
    assert fallback.until(type="view")


def test_moves_that_arrive_together_by_both_transports_are_all_made(server, sit):
    match, pupils = seat_a_class(6, game="nine-alike", preset="classic")
    redeal(match, dealer=0, patience_ms=(10**8,) * 6)
    sockets = [sit(match, pupil) for pupil in pupils[:3]]
    fallbacks = [Polling(server, match, pupil) for pupil in pupils[3:]]
    sockets[0].move({"do": "start"})
    offer = {"do": "offer", "cards": [0]}

    def make_an_offer(player):
        if player in sockets:
            return player.move(offer, token="mine", seen=1) == "accepted"
        player.send({"type": "move", "id": "mine", "seen": 1, "move": offer})
        return bool(player.until(accepted="mine"))

    for fallback in fallbacks:
        fallback.open()
    with ThreadPoolExecutor(6) as threads:
        assert all(threads.map(make_an_offer, sockets + fallbacks))
    assert sorted(move.seat for move in match.moves.filter(token="mine")) == list(range(6))


def test_a_socket_that_is_never_read_is_cut_off_and_holds_nobody_up(server, sit):
    match, pupils = table_of(2)
    handshake = (
        f"GET /table/{match.pk}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\nCookie: {'='.join(session_cookie(pupils[1]))}\r\n\r\n"
    )
    text = LARGE.encode()
    frame = b"\x81\xfe" + len(text).to_bytes(2) + bytes(4) + text
    player = sit(match, pupils[0])

    def go_on_asking(stalled):
        # Within the allowance, so that only the backlog can be the reason.
        for _ in range(20 * PATIENCE):
            stalled.sendall(frame)
            time.sleep(0.05)

    with tcp.socket() as stalled:
        stalled.setsockopt(tcp.SOL_SOCKET, tcp.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", server.port))
        stalled.sendall(handshake.encode())
        assert b"101" in stalled.recv(20)
        stalled.sendall(frame * 10)
        assert player.move(DRAW) == "accepted"
        with pytest.raises(ConnectionError):
            go_on_asking(stalled)
    assert sit(match, pupils[1]).seen == 1


def test_messages_that_are_never_collected_do_not_pile_up(server):
    match, pupils = table_of(2)
    fallback = Polling(server, match, pupils[0])
    fallback.open()
    answers = [
        fallback.post(type="send", line=fallback.line, messages=[LARGE]) for _ in range(BURST // 2)
    ]
    assert (answers[0], answers[-1]) == ({}, {"closed": 4001})


def log_out(socket, route):
    browser = Client()
    browser.cookies.load(dict([socket.cookie]))
    browser.post(reverse(route))


def test_connections_end_with_the_login_or_the_seat_and_others_stay(server, sit):
    match, pupils = table_of(5)
    school_class, teacher = match.table.lesson.school_class, Teacher.objects.get()
    stays, leaves, new_code, removed, moved = (sit(match, pupil) for pupil in pupils)
    other_device = sit(match, pupils[1])
    polling = Polling(server, match, pupils[2])
    polling.open()

    colleagues = [school_class.teachers.create(username=name) for name in ("aud", "bo", "cato")]
    watching, signs_out, taken_off, new_password = (
        Socket(server, match, person, path=f"watch/{match.seats.first().pk}").__enter__()
        for person in (teacher, *colleagues)
    )
    log_out(leaves, "roster:log_out")
    pupils[2].replace_code()
    enrolment.take_out(school_class, pupils[3])
    enrolment.place(teacher, pupils[4], [teacher.classes.create(name="9C")])
    log_out(signs_out, "accounts:sign_out")
    school_class.teachers.remove(colleagues[1])
    colleagues[2].set_password("another one")
    colleagues[2].save()

    for socket in (leaves, new_code, removed, signs_out, new_password):
        assert socket.close_code() == 4401
    assert polling.close_code() == 4401
    assert (moved.close_code(), taken_off.close_code()) == (4404, 4404)
    assert stays.move(DRAW) == "accepted"
    for socket in (other_device, watching):
        socket.catch_up(1)
        assert socket.seen == 1
    watching.connection.close()

    browser = Client()
    browser.cookies.load(dict([moved.cookie]))
    assert browser.get(reverse("play:home")).status_code == 200
