"""A table that is taken up again, storage that fails, and a fault at one table."""

import resource
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from random import Random
from urllib.parse import urlencode

import pytest
from django.conf import settings
from django.db import connection
from django.test import Client
from django.urls import reverse

from classroom.accounts.models import Teacher
from classroom.play.log import move_log
from classroom.play.models import Lesson, Match
from classroom.roster.models import SchoolClass
from classroom.storage.postgresql import address
from tests.live.sockets import Socket
from tests.tables import position_of, redeal, seat_a_class, session_cookie

DRAW = {"do": "draw"}
TOKEN = "t" * 32


@pytest.fixture
def server(shared_server, transactional_db):
    shared_server.expects_errors = True
    return shared_server


def table_of_two(**changes):
    """It is seat 0's turn."""
    match, pupils = seat_a_class(2, preset="classic")
    redeal(match, dealer=1, **changes)
    return match, pupils


def fetch(server, path, cookie, form=None):
    headers = {
        "Cookie": f"{'='.join(cookie)}; csrftoken={TOKEN}",
        "X-CSRFToken": TOKEN,
        "Content-Type": "application/x-www-form-urlencoded",
    }
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as http:
        http.request("GET" if form is None else "POST", path, urlencode(form or {}), headers)
        answer = http.getresponse()
        return answer.status, answer.read().decode()


def test_a_table_that_is_taken_up_again_waits_for_the_pupil_in_turn(sit):
    match, pupils = table_of_two(turn_ms=(60_000, 60_000))
    position = position_of(match)
    just_in_time = position.decide(0, position.read_move(DRAW), 59_999, Random(0))
    move_log.append([move_log.next_move(match.pk, position, just_in_time, "drawn")])

    other = sit(match, pupils[1])
    assert {other.ask(type="ping")["now"] for _ in range(20)} == {59_999}
    assert match.moves.count() == 1
    assert sit(match, pupils[0]).received[0]["seen"] == 1
    assert other.receive()["seen"] == 2


@contextmanager
def locked_by_another_program():
    """Gives what the page should call it."""
    if connection.vendor == "sqlite":
        with closing(sqlite3.connect(settings.DATABASES["default"]["NAME"], timeout=20)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield "database is locked"
    else:
        with closing(address.connect()) as other, other.transaction():
            other.execute("LOCK TABLE play_lesson, play_move IN EXCLUSIVE MODE")
            yield "database does not answer"


@contextmanager
def no_room_for_a_class():
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            [most] = cursor.execute("PRAGMA max_page_count").fetchone()
            # So that a new class needs more room than the file has spare.
            steps = [
                ("CREATE TABLE filler (text)", "DROP TABLE filler"),
                (
                    "CREATE TRIGGER fill AFTER INSERT ON roster_schoolclass"
                    " BEGIN INSERT INTO filler VALUES (zeroblob(50000000)); END",
                    "DROP TRIGGER fill",
                ),
                ("PRAGMA max_page_count = 1", f"PRAGMA max_page_count = {most}"),
            ]
        else:
            steps = [
                (
                    "CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql"
                    " AS 'BEGIN RAISE disk_full; END';"
                    " CREATE TRIGGER fill AFTER INSERT ON roster_schoolclass"
                    " EXECUTE FUNCTION fill()",
                    "DROP FUNCTION fill CASCADE",
                )
            ]
        for statement, _ in steps:
            cursor.execute(statement)
        try:
            yield
        finally:
            for _, undoing in reversed(steps):
                cursor.execute(undoing)


def test_a_locked_database_is_named_takes_nothing_and_costs_no_time(server, sit):
    match, pupils = table_of_two()
    socket, teacher = sit(match, pupils[0]), session_cookie(Teacher.objects.get())
    lesson = f"/lessons/{match.table.lesson_id}/"
    with locked_by_another_program() as cause, ThreadPoolExecutor() as threads:
        pausing = threads.submit(fetch, server, f"{lesson}pause/", teacher, {})
        taps = [socket.send(DRAW) for _ in range(3)]
        assert socket.ask(type="ping")["type"] == "pong"
        assert [socket.answer_to(tap) for tap in taps] == ["not-stored"] * 3
        # The database kept the move waiting for ten seconds.
        assert socket.ask(type="ping")["now"] < 10_000
        status, page = pausing.result()
        assert (status, cause in page) == (503, True)
        assert fetch(server, lesson, teacher)[1].count("cannot save just now") == 2
    assert (match.moves.count(), Lesson.objects.get().paused) == (0, None)
    assert socket.move(DRAW) == "accepted"
    assert fetch(server, lesson, teacher)[1].count("cannot save just now") == 1


@pytest.mark.sqlite
@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_while_no_file_can_be_written_no_move_is_made_and_no_turn_is_lost(server, sit):
    match, pupils = table_of_two()
    timed, waiting = table_of_two(turn_ms=(50, None))
    socket, cookie = sit(match, pupils[0]), session_cookie(waiting[1])
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        assert socket.move(DRAW) == "not-stored"
        onlooker = Socket(server, timed, cookie=cookie).__enter__()
        assert "cannot save" in onlooker.receive()["message"]
        status, page = fetch(server, "/", ("no", "login"), {"code": pupils[1].code})
        assert (status, "disk is full" in page) == (503, True)
        assert not Match.objects.exclude(moves=None).exists()
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
    assert socket.move(DRAW) == "accepted"
    onlooker.catch_up(1)
    onlooker.connection.close()


def test_a_full_database_is_named_on_the_page_and_takes_nothing(transactional_db):
    browser = Client(raise_request_exception=False)
    browser.force_login(Teacher.objects.create(username="ingrid"))
    with no_room_for_a_class():
        page = browser.post(reverse("roster:new_class"), {"name": "9B", "names": "Eva Ek"})
    assert (page.status_code, "disk is full" in page.text) == (503, True)
    assert not SchoolClass.objects.exists()


def test_a_table_with_a_damaged_log_or_deal_leaves_the_others_alone(server, sit):
    (sound, pupils), (bad_log, unlucky), (bad_deal, others) = (table_of_two() for _ in range(3))
    player = sit(sound, pupils[0])
    damage = bad_log.moves.create(number=0, table_ms=0, events_json="?", stored=bad_log.started)
    Match.objects.filter(pk=bad_deal.pk).update(deal_json="?")

    stuck = sit(bad_log, unlucky[0])
    assert stuck.received[0]["code"] == "fault"
    assert Socket(server, bad_deal, others[0]).close_code() == 4000
    assert player.move(DRAW) == "accepted"

    damage.delete()
    while stuck.receive()["type"] != "view":
        pass
    assert stuck.move(DRAW) == "accepted"
