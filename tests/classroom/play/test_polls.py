"""The pages that poll: what they are sent, and that it ends with the right to ask."""

import json
import re
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from classroom.accounts.models import Teacher
from classroom.play import lessons, tables
from classroom.play.models import Seat
from tests.classroom.assignments.working import assign
from tests.classroom.play.playing import store, table_of
from tests.tables import position_of, seat_a_class, session_cookie, setup_for, wrong_answer

pytestmark = pytest.mark.django_db
NOTHING_NEW = 204


def poll(path, cookie, seen="", **headers):
    """The text, where the page is sent, or else the status."""
    headers |= {"Cookie": "=".join(cookie), "HX-Request": "true", "Kortlek-Seen": seen}
    answer = Client().get(path, headers=headers)
    if answer.status_code != 200:
        return answer.status_code
    return answer.get("HX-Redirect", answer.text)


def seen_in(html):
    return re.search(r'(?:"Kortlek-Seen": |data-seen=)"([\w-]+)"', html)[1]


@pytest.fixture
def table():
    match, pupils = seat_a_class(2, level="1", timer="off")
    Seat.objects.update(heard=timezone.now() + timedelta(minutes=5))
    return match, match.table.lesson, Teacher.objects.get(), pupils


def test_a_dashboard_is_sent_only_what_it_lacks(table):
    match, lesson, teacher, _pupils = table
    cookie = session_cookie(teacher)

    def news(seen, **headers):
        return json.loads(poll(f"/lessons/{lesson.pk}/", cookie, seen, **headers))

    first = news("")
    frame = {"heading", "switches", "alerts", "toolbar", "needs", "unseated"}
    assert set(first["parts"]) == frame | {"table-1"}
    [turn] = first["awaited"]
    store(match, wrong_answer)
    assert news(first["seen"]) == {"figures": [7, 7], "awaited": [turn], "ms_left": None}
    store(match, lambda position, seat: {"do": "draw"})
    turn_after = position_of(match).state.turn
    figures = [7 + (seat == turn) for seat in range(2)]
    assert news(first["seen"]) == {"figures": figures, "awaited": [turn_after], "ms_left": None}
    match.seats.filter(number=0).update(stand_in=True)
    [(changed, html)] = news(first["seen"])["parts"].items()
    assert changed == "table-1"
    assert "A bot is playing" in html
    assert len(news(first["seen"], **{"Accept-Language": "sv"})["parts"]) == 7

    seen = news("")["seen"]
    lessons.start(lesson.school_class, setup_for("nine-alike", deck="quadratics"), 4)
    parts = news(seen)["parts"]
    assert "Nine Alike · <bdi>Quadratics" in parts["heading"]
    assert re.findall(r"(Switch to [^<]+?)\s*<", parts["switches"]) == ["Switch to Algebra Eights"]


def test_a_dashboard_poll_has_no_query_for_each_table(
    django_assert_max_num_queries,
):
    match, _pupils = seat_a_class(4)
    lesson = match.table.lesson
    for number in (2, 3, 4):
        pupils = [lesson.school_class.students.create(name=f"{name} {number}") for name in "ABCD"]
        table_of(lesson, pupils, number)
    path, cookie = f"/lessons/{lesson.pk}/", session_cookie(Teacher.objects.get())
    news = json.loads(poll(path, cookie))
    assert len(news["figures"]) == 16
    with django_assert_max_num_queries(12):
        poll(path, cookie, news["seen"])


def test_whoever_has_lost_the_lesson_is_sent_no_board(table):
    _match, lesson, teacher, pupils = table
    path, colleague = f"/lessons/{lesson.pk}/", Teacher.objects.create(username="kvist")

    def answer(cookie):
        found = poll(path, cookie)
        return "board" if "figures" in str(found) else found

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
    own = session_cookie(teacher)
    assert answer(own) == "board"
    Session.objects.all().delete()
    assert answer(own) == "/teacher/?next="
    lessons.end(lesson)
    assert answer(session_cookie(teacher)) == f"{path}results/"


def test_those_who_wait_get_a_page_only_when_something_has_happened(table):
    _match, lesson, teacher, (ake, solvi) = table
    lessons.end_tables(lesson)
    join, projector, own = (
        f"/lessons/{lesson.pk}/join/",
        session_cookie(teacher),
        session_cookie(ake),
    )
    on_projector = seen_in(poll(join, projector))
    at_home = seen_in(poll("/home/", own))
    assert poll(join, projector, on_projector) == NOTHING_NEW
    assert poll("/home/", own, at_home) == NOTHING_NEW
    assert poll("/table/next/", own) == '{"url": null}'

    other = session_cookie(solvi)
    assert "Everyone is here" in poll(join, projector, on_projector)
    solvi.replace_code()
    assert poll("/home/", other, at_home) == "/"
    lesson = lessons.start(lesson.school_class, setup_for(level="1"), 4)
    at_home, before = seen_in(poll("/home/", own, at_home)), at_home
    assert at_home != before
    tables.start(lesson)
    address = f"/table/{ake.seats.get(match__ended=None).match_id}/"
    assert poll("/home/", own, at_home) == address
    assert json.loads(poll("/table/next/", own)) == {"url": address}


def test_an_open_home_page_is_loaded_again_for_a_new_assignment(school_class, as_pupil):
    pupil, other = school_class.students.all()[:2]

    def home_of(one):
        page, cookie = as_pupil(one).get("/home/").text, session_cookie(one)
        made = re.search(r'data-made="([\d.]+)"', page)[1]
        return lambda: poll(f"/home/?since={made}", cookie, seen_in(page))

    looks = [home_of(pupil), home_of(other)]
    assign(school_class, pupils=[pupil])
    assert [look() for look in looks] == ["/home/", NOTHING_NEW]
    assert home_of(pupil)() == NOTHING_NEW
