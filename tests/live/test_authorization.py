"""Open connections are checked again by the code that checks a page's login."""

import time

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from classroom.accounts.models import Teacher
from classroom.live.authorization import authorize, recheck
from classroom.live.close_codes import CloseCode
from classroom.live.handshake import Handshake
from classroom.roster.access import LOGIN_LASTS
from classroom.roster.models import SchoolClass
from tests.tables import seat_a_class, session_cookie

pytestmark = pytest.mark.django_db


def authorized(person, **route):
    return authorize(Handshake(session_cookie(person)[1], True, True, "en", route, None))


def test_pupils_are_checked_together_and_each_for_their_own_reason(
    django_assert_num_queries, monkeypatch
):
    match, pupils = seat_a_class(5)
    granted = [authorized(pupil, match_id=match.pk) for pupil in pupils]
    with django_assert_num_queries(3):
        assert recheck(granted) == [None] * 5

    sessions = [Session.objects.filter(pk=one.handshake.session_key) for one in granted]
    sessions[0].delete()
    sessions[1].update(expire_date=timezone.now())
    pupils[2].replace_code()
    pupils[3].classes.set([SchoolClass.objects.create(name="9C")])
    with django_assert_num_queries(3):
        assert recheck(granted) == [CloseCode.NOT_LOGGED_IN] * 3 + [CloseCode.NO_SEAT, None]

    later = time.time() + LOGIN_LASTS.total_seconds()
    monkeypatch.setattr(time, "time", lambda: later)
    assert recheck(granted[4:]) == [CloseCode.NOT_LOGGED_IN]


def test_a_watching_teacher_needs_the_class_and_the_same_password():
    match, _pupils = seat_a_class(2)
    teacher = Teacher.objects.get()
    granted = [authorized(teacher, seat_id=match.seats.first().pk)]
    assert recheck(granted) == [None]
    teacher.classes.clear()
    assert recheck(granted) == [CloseCode.NO_SEAT]
    Teacher.objects.update(password="another")
    assert recheck(granted) == [CloseCode.NOT_LOGGED_IN]
