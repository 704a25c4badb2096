"""The teacher's decisions, as the sockets of a real server meet them."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from django.utils import timezone
from websockets.exceptions import ConnectionClosed

from classroom.accounts.models import Teacher
from classroom.play.dealing import matches
from classroom.play.models import Lesson, Match
from classroom.roster.models import Student
from games.engine.players import Strength
from tests.live.sockets import PATIENCE, Socket
from tests.tables import redeal, seat_a_class, session_cookie

DRAW = {"do": "draw"}


def tap(server, path, **data):
    token = "t" * 32
    cookies = f"{'='.join(session_cookie(Teacher.objects.get()))}; csrftoken={token}"
    url = f"{server.url}/lessons/{Lesson.objects.get().pk}/{path}/"
    asked = Request(url, urlencode(data).encode(), {"Cookie": cookies, "X-CSRFToken": token})
    build_opener(ProxyHandler({})).open(asked, timeout=PATIENCE).close()


def told(socket, **conditions):
    while not conditions.items() <= (message := socket.receive()).get("conditions", {}).items():
        pass
    return message


def test_a_pause_stops_time_refuses_moves_and_outlives_the_server(server, sit):
    match, pupils = seat_a_class(3, timer="300")
    redeal(match, dealer=2)
    socket = sit(match, pupils[0])
    practising = sit(matches.open_table(match.table.setup, [pupils[2], Strength.WEAK]), pupils[2])
    tap(server, "pause")
    stopped = told(socket, paused=True)["now"]
    told(practising, paused=True)
    time.sleep(0.1)
    assert socket.move(DRAW) == "paused"
    socket.connection.send('{"type": "ping"}')
    assert socket.receive().items() >= {"type": "pong", "now": stopped}.items()

    server.kill()
    server.start()
    socket = sit(match, pupils[0])
    assert socket.received[0]["conditions"]["paused"]
    assert socket.parts == {}
    tap(server, "resume")
    told(socket, paused=False)
    assert len(socket.parts["hand"]) == 7
    assert socket.move(DRAW) == "accepted"


def test_a_bot_holds_a_seat_until_the_pupil_takes_it_back(server, sit):
    match, pupils = seat_a_class(2, preset="classic")
    redeal(match, dealer=1)
    tap(server, f"pupils/{pupils[0].pk}/bot")
    sit(match, pupils[1]).catch_up(1)
    assert (match.moves.first().seat, match.moves.first().token) == (0, "")

    back = sit(match, pupils[0])
    assert back.move(DRAW) == "stand-in"
    back.connection.send('{"type": "back"}')
    told(back, stand_in=False)
    assert back.move({"do": "wake"}) == "awake"

    tap(server, f"pupils/{pupils[0].pk}/send-away")
    while back.receive()["type"] != "moved":
        pass


def test_the_server_notes_who_is_there_and_ends_the_tables_by_itself(server, sit):
    match, pupils = seat_a_class(2, preset="classic")
    socket = sit(match, pupils[0])
    tap(server, "tables/end-later", minutes=5)
    warned = told(socket, paused=False)
    assert 0 < warned["conditions"]["ends"] - warned["now"] <= 300_000
    Lesson.objects.update(tables_end=timezone.now() + timedelta(seconds=4))
    while not socket.parts["standings"]:
        socket.receive()
    assert "Nobody moved" in socket.parts["standings"]
    assert [seat.heard is not None for seat in match.seats.all()] == [True, False]


def test_two_who_make_new_tables_at_once_leave_everyone_playing(server):
    _match, pupils = seat_a_class(12, game="nine-alike", deck=None)
    Student.objects.update(last_seen=timezone.now())
    with ThreadPoolExecutor(3) as teachers:
        list(teachers.map(lambda _: tap(server, "tables/regroup"), range(3)))
    seated = Match.objects.filter(ended=None).values_list("seats__student", flat=True)
    assert sorted(seated) == [pupil.pk for pupil in pupils]


def test_a_teacher_of_the_class_watches_and_neither_moves_nor_starts_the_clock(server):
    match, pupils = seat_a_class(2)
    path = f"watch/{match.seats.first().pk}"
    with Socket(server, match, Teacher.objects.get(), path=path) as onlooker:
        assert set(onlooker.parts["hand"]) == set(match.deal.hands[0])
        assert onlooker.move(DRAW) == "onlooker"
        onlooker.connection.send(json.dumps({"type": "ping"}))
        assert onlooker.receive()["now"] == 0
    for outsider in (pupils[1], Teacher.objects.create(username="torbjørn")):
        with pytest.raises(ConnectionClosed) as closed:
            Socket(server, match, outsider, path=path).receive()
        assert closed.value.rcvd.code == 4404
