"""The server ends the logins that are left on shared devices."""

from django.contrib.auth.models import AnonymousUser
from django.test import Client

from classroom.play import lessons
from classroom.roster import access
from tests.tables import logged_in_at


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
