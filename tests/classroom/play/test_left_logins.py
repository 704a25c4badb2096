"""The server ends the logins that are left on shared devices."""

import time
from datetime import UTC, datetime
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.models import AnonymousUser
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from classroom.play import lessons
from classroom.play.dealing import matches
from classroom.play.models import Move, Table
from classroom.roster import access
from tests.classroom.conftest import PASSWORD
from tests.paired import pair_device
from tests.tables import logged_in_at


@pytest.fixture
def wait(monkeypatch):
    """Let minutes pass. In each of them, `meanwhile` is done."""
    now = [time.time()]
    monkeypatch.setattr(time, "time", lambda: now[0])
    monkeypatch.setattr(timezone, "now", lambda: datetime.fromtimestamp(now[0], UTC))

    def let_pass(minutes, meanwhile=lambda: None):
        for _ in range(minutes):
            now[0] += 60.1
            meanwhile()

    return let_pass


def signed_in(**fields):
    browser = Client()
    browser.post("/teacher/", {"username": "ingrid", "password": PASSWORD, **fields})
    return browser


def is_in(browser):
    """As an open socket is checked, which counts as being heard from."""
    return logged_in_at(browser) is not None


def let_in(rf, pupil, lesson):
    client, request = Client(), rf.post("/")
    request.session, request.user = client.session, AnonymousUser()
    access.log_in(request, pupil, lesson_id=lesson.pk)
    request.session.save()
    client.cookies["sessionid"] = request.session.session_key
    return client


def test_a_login_for_one_lesson_ends_with_it(rf, lesson, pupils, as_pupil):
    for_the_lesson, by_card = let_in(rf, pupils[0], lesson), as_pupil(pupils[0])
    assert logged_in_at(for_the_lesson) == pupils[0]
    lessons.end(lesson)
    lessons.repeat(lesson)
    assert (logged_in_at(for_the_lesson), logged_in_at(by_card)) == (None, pupils[0])


def test_a_closed_browsers_login_ends_though_the_pupil_goes_on_elsewhere(wait, pupils, as_pupil):
    closed, other = as_pupil(pupils[0]), as_pupil(pupils[0])
    wait(9, lambda: other.get("/still-in/"))
    assert is_in(closed)
    wait(11, lambda: other.get("/still-in/"))
    assert (closed.get("/home/").url, is_in(other)) == ("/", True)


def test_an_open_page_lasts_only_while_it_is_used(wait, pupils, as_pupil):
    unused, used = as_pupil(pupils[0]), as_pupil(pupils[1])
    wait(33, lambda: (unused.get("/still-in/"), used.get("/still-in/?used")))
    assert unused.get("/still-in/").text == ""
    assert f'content="{used.get("/still-in/").text}"' in used.get("/home/").text


def test_a_tablet_may_sleep_in_a_lesson(wait, lesson, pupils, as_pupil):
    asleep, forgotten = as_pupil(pupils[0]), as_pupil(pupils[1])
    wait(44)
    assert is_in(asleep)
    wait(2)
    assert not is_in(forgotten)


def test_a_new_lesson_brings_no_left_login_back(wait, lesson, pupils, as_pupil):
    lessons.end(lesson)
    left = as_pupil(pupils[0])
    wait(11)
    opened = lessons.repeat(lesson)
    opened.started = timezone.now()
    opened.save()
    assert not is_in(left)


def test_a_lesson_that_is_left_open_keeps_no_login_long_after_play(wait, lesson, pupils, as_pupil):
    first, second = as_pupil(pupils[0]), as_pupil(pupils[1])
    lessons.begin_play(lesson)
    lessons.end_tables(lesson)
    wait(14)
    assert is_in(first)
    wait(2)
    assert not is_in(second)


def test_nor_does_it_keep_a_page_that_nobody_uses(wait, lesson, pupils, as_pupil):
    browsers = unused, used, projector = as_pupil(pupils[0]), as_pupil(pupils[1]), signed_in()
    lessons.begin_play(lesson)
    lessons.end_tables(lesson)

    def stay_open():
        return is_in(unused), used.get("/still-in/?used"), is_in(projector)

    wait(33, stay_open)
    assert list(map(is_in, browsers)) == [False, True, True]
    wait(15, stay_open)
    assert list(map(is_in, browsers)) == [False, True, False]


def test_after_the_lesson_only_those_who_go_on_stay_in(wait, lesson, pupils, as_pupil):
    left, reading, practising = browsers = [as_pupil(pupil) for pupil in pupils[:3]]
    wait(40, lambda: list(map(is_in, browsers)))
    lessons.end(lesson)
    match = matches.open_table(lesson.setup, [pupils[2], "weak"])
    Table.objects.filter(matches=match).update(purpose="practice")

    def go_on():
        now = timezone.now()
        match.seats.update(heard=now)
        number = match.moves.count()
        Move.objects.create(match=match, number=number, token="a", table_ms=0, stored=now)
        reading.get("/home/progress/", headers={"Accept": "text/html"})
        return [is_in(left), is_in(reading), is_in(practising)]

    wait(4, go_on)
    assert go_on() == [True, True, True]
    wait(3, go_on)
    assert go_on() == [False, True, True]
    lessons.repeat(lesson)
    assert not is_in(left)


@pytest.mark.parametrize("purpose", ["assignment", "check", "practice"])
def test_a_tablet_may_sleep_at_a_piece_of_work(wait, lesson, pupils, as_pupil, purpose):
    lessons.end(lesson)
    first, second = as_pupil(pupils[0]), as_pupil(pupils[0])
    match = matches.open_table(lesson.setup, [pupils[0], "weak"])
    Table.objects.filter(matches=match).update(purpose=purpose)
    match.seats.update(heard=timezone.now())
    wait(19)
    assert is_in(first) == (purpose != "practice")
    wait(2)
    assert not is_in(second)


def test_polls_write_once_in_two_minutes_and_send_no_cookie(wait, pupils, as_pupil):
    browser, answers = as_pupil(pupils[0]), []
    with CaptureQueriesContext(connection) as queries:
        wait(4, lambda: answers.extend(browser.get("/still-in/") for _ in range(3)))
        assert sum(query["sql"].startswith("UPDATE") for query in queries) == 2
    assert not any(answer.cookies for answer in answers)


def test_a_teachers_login_ends_unless_the_device_is_their_own(wait, teacher):
    # Midnight would end a paired device's login.
    wait(60 if timezone.localtime().hour == 23 else 0)
    shared = [signed_in(), pair_device(teacher, {})]
    own = [signed_in(own_device="on"), pair_device(teacher)]
    assert [bool(one.cookies["sessionid"]["expires"]) for one in shared + own] == [0, 0, 1, 1]
    assert all(map(is_in, shared + own))
    wait(11)
    assert [one.get("/teacher/today/").status_code for one in shared + own] == [302, 302, 200, 200]


def test_a_teachers_shared_device_may_sleep_in_their_lesson(wait, lesson):
    browser = signed_in()
    wait(40)
    assert is_in(browser)


def test_an_upgrade_takes_every_open_login_for_a_shared_devices(wait, client):
    migration = import_module("classroom.accounts.migrations.0005_paired_device")
    migration.mark_as_shared(apps, connection.schema_editor())
    assert is_in(client)
    wait(11)
    assert not is_in(client)
