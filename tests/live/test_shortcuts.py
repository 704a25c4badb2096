"""The polls that pass Django by: what they send, and that they end with the right to ask."""

import json
import re
from contextlib import closing, contextmanager
from datetime import timedelta
from http.client import HTTPConnection

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from classroom.accounts.models import Teacher
from classroom.play import lessons, tables
from classroom.play.models import Seat
from tests.classroom.play.playing import store
from tests.live.sockets import PATIENCE
from tests.tables import seat_a_class, session_cookie, setup_for, wrong_answer

pytestmark = pytest.mark.usefixtures("transactional_db")


@contextmanager
def asked(server, path, cookie, seen="", **headers):
    headers |= {"Cookie": "=".join(cookie), "HX-Request": "true", "Kortlek-Seen": seen}
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as http:
        http.request("GET", path, headers=headers)
        yield http.getresponse()


def poll(server, path, cookie, seen="", **headers):
    """Whether it was a shortcut that answered, and the text or where the page is sent."""
    with asked(server, path, cookie, seen, **headers) as answer:
        text = answer.getheader("HX-Redirect") or answer.read().decode()
        is_shortcut = answer.getheader("Content-Security-Policy") is None
        return is_shortcut, text if answer.status < 400 else answer.status


def seen_in(html):
    return re.search(r'"Kortlek-Seen": "(\w+)"', html)[1]


@pytest.fixture
def table():
    match, pupils = seat_a_class(2, level="1", timer="off")
    Seat.objects.update(heard=timezone.now() + timedelta(minutes=5))
    return match, match.table.lesson, Teacher.objects.get(), pupils


def test_a_dashboard_is_sent_only_what_it_lacks(shared_server, table):
    match, lesson, teacher, _pupils = table
    cookie = session_cookie(teacher)

    def news(seen, **headers):
        is_shortcut, text = poll(shared_server, f"/lessons/{lesson.pk}/", cookie, seen, **headers)
        assert is_shortcut
        return json.loads(text)

    first = news("")
    frame = {"heading", "switches", "alerts", "toolbar", "needs", "unseated"}
    assert set(first["parts"]) == frame | {"table-1"}
    [turn] = first["awaited"]
    store(match, wrong_answer)
    figures = [7 + (seat == turn) for seat in range(2)]
    assert news(first["seen"]) == {"figures": figures, "awaited": [turn], "ms_left": None}
    match.seats.filter(number=0).update(stand_in=True)
    [(changed, html)] = news(first["seen"])["parts"].items()
    assert changed == "table-1"
    assert "A bot is playing" in html
    assert len(news(first["seen"], **{"Accept-Language": "sv"})["parts"]) == 7

    seen = news("")["seen"]
    lessons.start(lesson.school_class, setup_for("nine-alike", deck="quadratics"), 4)
    parts = news(seen)["parts"]
    assert "Nine Alike · <bdi>Quadratics" in parts["heading"]
    assert re.findall("Switch to [^<]+", parts["switches"]) == ["Switch to Algebra Eights"]


def test_a_stream_brings_each_move_and_ends_with_the_login(shared_server, table):
    match, lesson, teacher, _pupils = table
    path, cookie = f"/lessons/{lesson.pk}/", session_cookie(teacher)
    with asked(shared_server, path, cookie, Accept="application/x-ndjson") as stream:
        lines = map(json.loads, stream)
        assert next(lines)["figures"] == [7, 7]
        store(match, wrong_answer)
        assert "parts" not in next(line for line in lines if sum(line["figures"]) == 15)
        Session.objects.all().delete()
        # One may have been on its way.
        assert len(list(lines)) <= 1


def test_whoever_has_lost_the_lesson_is_left_to_the_view(shared_server, table):
    _match, lesson, teacher, pupils = table
    path, colleague = f"/lessons/{lesson.pk}/", Teacher.objects.create(username="kvist")

    def answer(cookie):
        is_shortcut, text = poll(shared_server, path, cookie)
        return "board" if is_shortcut else text

    colleagues, own = session_cookie(colleague), session_cookie(teacher)
    assert [answer(session_cookie(pupils[0])), answer(colleagues)] == ["/teacher/?next=", 404]
    lesson.school_class.teachers.set([colleague])
    assert [answer(colleagues), answer(own)] == ["board", 404]
    lesson.school_class.teachers.add(teacher)
    for change in ({"is_active": False}, {"is_active": True, "password": "another"}):
        Teacher.objects.filter(pk=colleague.pk).update(**change)
        assert [answer(colleagues), answer(own)] == ["/teacher/?next=", "board"]
    Session.objects.update(expire_date=timezone.now())
    assert answer(own) == "/teacher/?next="
    lessons.end(lesson)
    assert answer(session_cookie(teacher)) == f"{path}results/"


def test_those_who_wait_get_a_page_only_when_something_has_happened(shared_server, table):
    _match, lesson, teacher, (ake, solvi) = table
    lessons.end_tables(lesson)
    join, wall, own = f"/lessons/{lesson.pk}/join/", session_cookie(teacher), session_cookie(ake)
    on_wall = seen_in(poll(shared_server, join, wall)[1])
    at_home = seen_in(poll(shared_server, "/home/", own)[1])
    assert poll(shared_server, join, wall, on_wall) == (True, "")
    assert poll(shared_server, "/home/", own, at_home) == (True, "")
    assert poll(shared_server, "/table/next/", own) == (True, '{"url":null}')

    other = session_cookie(solvi)
    assert "Everyone is here" in poll(shared_server, join, wall, on_wall)[1]
    solvi.replace_code()
    assert poll(shared_server, "/home/", other, at_home) == (False, "/")
    lesson = lessons.start(lesson.school_class, setup_for(level="1"), 4)
    at_home, before = seen_in(poll(shared_server, "/home/", own, at_home)[1]), at_home
    assert at_home != before
    tables.start(lesson)
    address = f"/table/{ake.seats.get(match__ended=None).match_id}/"
    assert poll(shared_server, "/home/", own, at_home) == (False, address)
    assert json.loads(poll(shared_server, "/table/next/", own)[1]) == {"url": address}
