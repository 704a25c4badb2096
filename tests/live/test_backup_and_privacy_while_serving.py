"""What needs the real server: its lock, its log, and its open sockets."""

import sqlite3
from contextlib import closing, suppress
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest
from django.conf import settings
from django.db import connection
from websockets import ConnectionClosed

from classroom.play.models import Setup
from tests.live.sockets import PATIENCE, Socket
from tests.live.test_serve import refusal_from
from tests.tables import best_move, position_of, seat_a_class, session_cookie


def ask(server, path, cookies="", form=None, **headers):
    headers |= {"Cookie": cookies, "Content-Type": "application/x-www-form-urlencoded"}
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as http:
        http.request("POST" if form else "GET", path, form, headers)
        return http.getresponse().status


def test_served_data_can_be_backed_up_and_nothing_else(server, sit, kortlek, tmp_path, monkeypatch):
    match, pupils = seat_a_class()
    seat = next(s for s in range(3) if best_move(position_of(match), s))
    assert sit(match, pupils[seat]).move(best_move(position_of(match), seat)) == "accepted"
    file, copy = tmp_path / "backup", tmp_path / "copy"

    assert kortlek("backup", file, "--data", settings.DATA)[0] == 0
    if connection.vendor == "sqlite":
        assert "already running" in refusal_from("--port", 0, "--data", settings.DATA)
    status, _, errors = kortlek("restore", file, "--data", settings.DATA)
    assert (status, "already running" in errors) == (2, True)

    monkeypatch.delenv("DATABASE_URL", raising=False)
    assert kortlek("restore", file, "--data", copy)[0] == 0
    with closing(sqlite3.connect(copy / "kortlek.sqlite3")) as restored:
        assert restored.execute("SELECT count(*) FROM play_move").fetchone() == (1,)


def test_a_pupil_erased_in_mid_match_is_sent_away_and_the_others_play_on(server, sit):
    match, pupils = seat_a_class(timer="off")
    seat = next(s for s in range(3) if best_move(position_of(match), s))
    gone, classmate = sit(match, pupils[seat]), sit(match, pupils[seat - 1])
    teacher = match.table.lesson.school_class.teachers.get()
    cookies = f"{'='.join(session_cookie(teacher))}; csrftoken={'a' * 32}"
    form = urlencode({"name": pupils[seat].name, "csrfmiddlewaretoken": "a" * 32})

    assert ask(server, f"/pupils/{pupils[seat].pk}/erase/", cookies, form) == 302

    with suppress(ConnectionClosed):
        while gone.receive()["type"] != "moved":
            pass
    classmate.catch_up(1)
    assert match.moves.values_list("seat", "token").first() == (seat, "")


def test_errors_are_logged_without_codes_names_tokens_or_typed_text(server):
    server.expects_errors = True
    match, (pupil, *_) = seat_a_class()
    cookie = session_cookie(pupil)
    Setup.objects.update(game_id=pupil.name)
    with pytest.raises(ConnectionClosed), Socket(server, match, cookie=cookie):
        pass
    assert ask(server, f"/table/{match.pk}/?typed=73519x", "=".join(cookie)) == 500
    assert ask(server, "/", Host="hemlig_73519x") == 400
    ask(server, "/", f"csrftoken={'a' * 32}", f"code={pupil.code}")
    with connection.cursor() as cursor:
        cursor.execute("ALTER TABLE accounts_teacher RENAME TO aside")
        try:
            assert ask(server, "/teacher/password/1/hemlig-token/") == 500
        finally:
            cursor.execute("ALTER TABLE aside RENAME TO accounts_teacher")

    log = server.errors
    for useful in ("500 at /teacher/password/<int", "KeyError", "classroom.live"):
        assert useful in log
    for secret in ("Lindqvist", "73519x", "hemlig", pupil.code, cookie[1], "127.0.0.1"):
        assert secret not in log
