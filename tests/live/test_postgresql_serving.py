"""What SQLite gave for free: one writer at a time, and a database that is always there."""

import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from django.db import connection, transaction
from django.test import Client

from classroom.accounts import throttle
from classroom.accounts.models import Teacher
from classroom.play import attendance, lessons, tables
from classroom.play.locks import lock_class
from classroom.play.log import move_log
from classroom.play.models import Lesson, Match, Seat
from classroom.privacy import erasing
from classroom.roster import colleagues, enrolment
from classroom.roster.models import Student
from classroom.storage.postgresql import address, base
from games.messages import Refusal
from tests.live.test_crashes import fetch
from tests.tables import NAMES, position_of, seat_a_class, session_cookie, setup_for

pytestmark = [pytest.mark.postgresql, pytest.mark.django_db(transaction=True)]


def at_once(*jobs):
    """Each dawdles after every statement, so that what can interleave does."""
    ready = threading.Barrier(len(jobs))

    def dawdle(execute, *arguments):
        done = execute(*arguments)
        time.sleep(0.002)
        return done

    def run(job):
        try:
            connection.ensure_connection()
            ready.wait()
            with connection.execute_wrapper(dawdle), suppress(Refusal, throttle.Stopped):
                return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as threads:
        return list(threads.map(run, jobs))


def last_move_of(match):
    position = position_of(match)
    ending = move_log.next_move(match.pk, position, position.end(0, Random(0)))
    return replace(ending, by_the_teacher=True)


def test_guesses_sent_together_are_counted():
    limit, checked = throttle.Limit("test", failures=2, minutes=1), []
    at_once(*[lambda: throttle.guess({limit: "browser"}, lambda: checked.append(1))] * 6)
    assert len(checked) == 2


def test_two_teachers_who_do_the_same_at_once_do_it_once():
    teachers = [Teacher.objects.create(username=name) for name in ("ingrid", "olav")]
    school_class = enrolment.create_class(teachers[0], "9B", [])
    school_class.teachers.add(teachers[1])

    at_once(*[lambda: enrolment.enrol(school_class, NAMES[:4])] * 2)
    assert Student.objects.count() == 4
    at_once(*[lambda: lessons.start(school_class, setup_for("nine-alike", deck=None), 4)] * 2)
    at_once(*[lambda: tables.start(Lesson.objects.get(), with_missing=True)] * 2)
    assert Match.objects.count() == 1
    at_once(*[lambda one=one: colleagues.remove(school_class, one) for one in teachers])
    assert school_class.teachers.count() == 1


def test_writers_a_teacher_and_an_erasure_never_wait_for_each_other():
    first, pupils = seat_a_class(6, game="nine-alike", deck=None)
    lesson = first.table.lesson
    Lesson.objects.update(table_size=3)
    attendance.note_heard(list(Seat.objects.values_list("pk", flat=True)))
    tables.regroup(Lesson.objects.get())
    endings = [last_move_of(match) for match in Match.objects.filter(ended=None)]
    seats = list(Seat.objects.values_list("pk", flat=True))
    assert len(endings) == 2

    at_once(
        lambda: move_log.append(endings),
        lambda: move_log.append(endings[::-1]),
        lambda: tables.regroup(lesson),
        lambda: lessons.end(lesson),
        lambda: erasing.erase_pupil(pupils[0]),
        lambda: attendance.note_heard(seats),
    )
    assert not Match.objects.filter(ended=None).exists()
    assert all(position_of(match).result for match in Match.objects.all())
    assert Student.objects.count() == 5


def test_one_class_does_not_wait_for_another():
    (held, _), (other, _) = (seat_a_class(game="nine-alike", deck=None) for _ in range(2))
    with transaction.atomic():
        lock_class(held.table.lesson.school_class_id)
        at_once(lambda: lessons.end(other.table.lesson))
    assert list(Match.objects.filter(ended=None)) == [held]


def test_pages_share_a_few_connections_and_get_over_a_restart(server, postgresql):
    cookie = session_cookie(Teacher.objects.create(username="ingrid"))
    server.expects_errors = True

    def crowd():
        with ThreadPoolExecutor(40) as threads:
            return set(threads.map(lambda _: fetch(server, "/privacy/", cookie)[0], range(40)))

    def connections():
        with postgresql.connect() as session:
            ours = "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'kortlek'"
            return session.execute(ours).fetchone()[0]

    # The first request opens the two connections for locks and messages.
    fetch(server, "/healthz", cookie)
    before = connections()
    assert crowd() == {200}
    assert connections() - before <= address.MOST_CONNECTIONS
    assert fetch(server, "/privacy/", ("sessionid", r'"with\000a\000nul"'))[0] == 200
    postgresql.restart()
    assert crowd() == {200}


def test_a_database_that_is_away_is_named_on_the_page(postgresql, monkeypatch):
    monkeypatch.setattr(base, "TIMEOUT_SECONDS", 0)
    browser = Client(raise_request_exception=False)
    postgresql.kill()
    connection.close()
    page = browser.get("/")
    assert (page.status_code, "database does not answer" in page.text) == (503, True)
    assert browser.get("/healthz").status_code == 503


def test_a_server_stops_rather_than_serve_with_a_key_that_was_replaced(server, postgresql):
    server.expects_errors = True
    change = "UPDATE kortlek_fact SET value = reverse(value) WHERE name = 'secret key'"
    with postgresql.connect(connection.settings_dict["NAME"]) as session:
        session.execute(change)
    try:
        postgresql.restart()
        server.process.wait(timeout=30)
    finally:
        with postgresql.connect(connection.settings_dict["NAME"]) as session:
            session.execute(change)
    assert "upgraded or replaced" in server.errors


def test_a_session_is_set_up_without_the_options_that_pgbouncer_refuses(monkeypatch):
    def setting(cursor, name):
        cursor.execute("SELECT setting, source FROM pg_settings WHERE name = %s", [name])
        return cursor.fetchone()

    assert "options" not in connection.settings_dict["OPTIONS"]
    with connection.cursor() as cursor:
        assert setting(cursor, "lock_timeout") == ("10000", "session")
    monkeypatch.setenv("DATABASE_URL", f"{os.environ['DATABASE_URL']}?options=-c%20jit%3Don")
    with address.session() as session:
        assert setting(session.cursor(), "jit") == ("on", "client")
        assert setting(session.cursor(), "synchronous_commit") == ("on", "session")
