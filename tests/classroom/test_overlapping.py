"""An action that is sent twice, or that meets another device's, does once what its page said."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classroom.accounts.models import Teacher
from classroom.play import lessons, tables
from classroom.play.models import Lesson, Match
from classroom.play.setups import presets
from classroom.practice import starting
from classroom.privacy import erasing
from classroom.roster import colleagues
from classroom.roster.enrolment import create_class
from classroom.roster.lists import limits
from classroom.roster.models import Invitation, SchoolClass, Student
from tests.classroom.conftest import PASSWORD
from tests.classroom.pages import fields_of, overlaps
from tests.tables import setup_for

NEW_CLASS = {"name": "8A", "names": "Bo Ek\nLiv Aas"}


@pytest.fixture
def pupil(school_class):
    return school_class.students.earliest("pk")


@pytest.fixture
def browser(teacher, as_teacher):
    return as_teacher(teacher)


@pytest.fixture
def post(browser):
    """A request, ready to be sent."""
    return lambda name, /, *route, **data: lambda: browser.post(reverse(name, args=route), data)


def test_a_class_is_made_once(post):
    send = post("roster:new_class", **NEW_CLASS)
    for answers in overlaps(send, send):
        assert sorted(answer.status_code for answer in answers) == [200, 302]
        assert (SchoolClass.objects.count(), Student.objects.count()) == (1, 2)


def test_two_lists_do_not_overfill_a_class(post, school_class, monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_CLASS", 8)
    one, other = (post("roster:add_pupils", school_class.pk, names=n) for n in ("Bo Ek", "Liv Aas"))
    for answers in overlaps(one, other):
        [refused] = [answer for answer in answers if answer.status_code == 200]
        assert refused.context["form"].errors["names"]
        assert school_class.students.count() == 8


def test_a_pupil_who_is_erased_and_moved_stays_erased(post, teacher, pupil):
    other = create_class(teacher, "9C", [])
    move = post("roster:pupil", pupil.pk, name=pupil.name, time=100, in_classes=other.pk)
    for moved, _erased in overlaps(move, post("privacy:erase_pupil", pupil.pk, name=pupil.name)):
        assert moved.status_code == 302 or "already gone" in moved.text
        assert not Student.objects.filter(pk=pupil.pk).exists()


def test_nothing_breaks_on_a_class_that_is_being_erased(post, browser, teacher):
    school_class = create_class(teacher, "9B", ["Åke", "Nora"])
    pupil = school_class.students.earliest("pk")
    page = reverse("play:new_lesson", args=[school_class.pk])
    ended = lessons.start(school_class, setup_for(), 4)
    lessons.end(ended)
    for send in (
        post("roster:settings", school_class.pk, name="9A"),
        post("roster:archive", school_class.pk),
        post("roster:class_language", school_class.pk, language="sv"),
        post("roster:add_pupils", school_class.pk, names="Bo Ek"),
        post("roster:invite", school_class.pk),
        post("roster:take_out", school_class.pk, pupil.pk),
        post("roster:new_code", pupil.pk),
        post("practice:allow", school_class.pk, close=""),
        post("play:repeat", ended.pk),
        post("play:end_lesson", ended.pk),
        post("play:new_lesson", school_class.pk, **fields_of(browser.get(page), "deck")),
    ):
        for answer, _ in overlaps(send, lambda: erasing.erase_class(SchoolClass.objects.get())):
            assert answer.status_code in (302, 404)
            assert (Student.objects.count(), Lesson.objects.count()) == (0, 0)
            connection.check_constraints()


def test_an_edit_keeps_what_another_device_has_changed(post, browser, teacher, pupil, school_class):
    second, third = (create_class(teacher, name, []) for name in ("9C", "9D"))
    shown = fields_of(browser.get(reverse("roster:pupil", args=[pupil.pk])), "level")
    post("roster:pupil", pupil.pk, **shown | {"time": 200, "in_classes": second.pk})()
    changes = {"level": 3, "in_classes": [school_class.pk, third.pk]}
    edit = post("roster:pupil", pupil.pk, **shown | changes)
    for _answers in overlaps(edit, post("roster:new_code", pupil.pk)):
        now = Student.objects.get(pk=pupil.pk)
        assert (now.level, now.time, set(now.classes.all())) == (3, 200, {second, third})
        assert now.code != pupil.code


def test_a_button_that_is_pressed_twice_acts_once(post, browser, school_class, pupil):
    new_code = post("roster:new_code", pupil.pk, seen=pupil.code)
    codes = [new_code() and Student.objects.get(pk=pupil.pk).code for _ in range(2)]
    assert pupil.code != codes[0] == codes[1]

    invite = post("roster:invite", school_class.pk, seen="")
    assert invite().url == invite().url
    post("roster:invite", school_class.pk, seen=Invitation.objects.get().pk)()
    assert Invitation.objects.count() == 2

    take_out = post("roster:take_out", school_class.pk, pupil.pk)
    assert take_out().url == take_out().url


def test_two_colleagues_cannot_take_one_username(teacher):
    def join():
        link = colleagues.path_of(colleagues.invite(teacher, None))
        account = {"username": "kari", "password1": PASSWORD, "password2": PASSWORD}
        return lambda: Client().post(link, account)

    for answers in overlaps(join(), join()):
        [refused] = [answer for answer in answers if answer.status_code == 200]
        assert "username" in refused.context["form"].errors
        assert (Teacher.objects.count(), Invitation.objects.count()) == (2, 1)


def test_practice_keeps_its_limit_and_takes_nobody_from_a_table(
    pupil, school_class, as_pupil, monkeypatch
):
    monkeypatch.setattr(starting, "MOST_IN_AN_HOUR", 1)
    browser = as_pupil(pupil)

    def practise():
        return browser.post(reverse("practice:start"), {"game": "eights"})

    for _answers in overlaps(practise, practise):
        assert Match.objects.count() == 1
    tables.start(lessons.start(school_class, setup_for(), 4))
    assert practise().url == reverse("play:table", args=[Match.objects.get().pk])


def test_presets_keep_their_limit(post, browser, teacher, school_class, monkeypatch):
    monkeypatch.setattr(presets, "MOST_PRESETS", 1)
    shown = fields_of(browser.get(reverse("play:new_lesson", args=[school_class.pk])), "deck")
    one, other = (
        post("play:new_lesson", school_class.pk, **shown | {"keep": "", "preset_name": name})
        for name in "AB"
    )
    for _answers in overlaps(one, other):
        assert teacher.presets.count() == 1


@pytest.mark.parametrize("route", ["play:new_lesson", "play:table_settings"])
def test_settings_that_are_sent_twice_deal_once(route, post, browser, school_class, pupil):
    Student.objects.filter(pk=pupil.pk).update(last_seen=timezone.now())
    lesson = lessons.start(school_class, setup_for(level="1"), 4)
    tables.start(lesson)
    ids = [school_class.pk] if route == "play:new_lesson" else [lesson.pk, 1]
    shown = fields_of(browser.get(reverse(route, args=ids)), "deck")
    send = post(route, *ids, **shown | {"timer": "120", "now": ""})
    for _answers in overlaps(send, send):
        assert Match.objects.count() == 2
        assert Match.objects.get(ended=None).deal.rules.turn_seconds == 120


def test_real_threads_wait_for_each_other(transactional_db, teacher, pupil, as_teacher, as_pupil):
    def at_once(browsers, path, data):
        ready = Barrier(len(browsers))

        def send(browser):
            ready.wait()
            try:
                return browser.post(path, data)
            finally:
                connection.close()

        with ThreadPoolExecutor(len(browsers)) as threads:
            list(threads.map(send, browsers))

    at_once([as_teacher(teacher) for _ in range(4)], reverse("roster:new_class"), NEW_CLASS)
    assert teacher.classes.filter(name="8A").count() == 1
    at_once([as_pupil(pupil) for _ in range(4)], reverse("practice:start"), {"game": "eights"})
    assert Match.objects.filter(ended=None).count() == 1
