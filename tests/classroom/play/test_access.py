"""Every page and button of a lesson, for each kind of visitor."""

import pytest
from django.db import transaction
from django.test import Client
from django.urls import reverse

from classroom.play import urls
from classroom.play.models import Match
from classroom.play.setups import presets
from tests.classroom.play.playing import table_of

LESSON_PAGES = ["lesson", "results", "join", "discuss", "standings", "teams"]
LESSON_TAPS = [
    "repeat", "end_lesson", "pause", "resume", "make_tables", "arrange", "regroup",
    "end_tables", "end_later", "add_time", "play_on", "divide",
]  # fmt: skip
PUPIL_TAPS = [
    "move_pupil",
    "send_away",
    "stand_in",
    "give_back",
    "fit_pupil",
    "keep_apart",
    "new_code",
]


@pytest.fixture
def routes(lesson, pupils):
    """The method and the address, by name."""
    seat = table_of(lesson, pupils[:2]).seats.first()
    kinds = [
        ("get", ["lessons", "new_lesson"], [lesson.school_class_id]),
        ("get", ["watch"], [seat.pk]),
        ("get", LESSON_PAGES, [lesson.pk]),
        ("post", LESSON_TAPS, [lesson.pk]),
        ("get", ["table_menu", "table_settings"], [lesson.pk, 1]),
        ("post", ["deal", "end_table", "practise"], [lesson.pk, 1]),
        ("get", ["pupil_menu"], [lesson.pk, pupils[0].pk]),
        ("post", PUPIL_TAPS, [lesson.pk, pupils[0].pk]),
    ]
    return {
        name: (method, reverse(f"play:{name}", args=args))
        for method, names, args in kinds
        for name in names
    }


def answers(client, routes, pupils):
    found = {}
    for name, (method, url) in routes.items():
        with transaction.atomic():
            data = {"to": "new", "other": pupils[1].pk, "minutes": 5}
            found[name] = getattr(client, method)(url, data)
            transaction.set_rollback(True)
    return found


def test_these_are_all_the_routes(routes):
    patterns = [*urls.urlpatterns, *urls.of_a_lesson, *urls.of_a_table, *urls.of_a_pupil]
    tested_below = {"try", "home", "next_table", "next_in_series", "table", "delete_preset"}
    tested_elsewhere = {"own_maths"}
    assert {
        p.name for p in patterns if hasattr(p, "name")
    } == routes.keys() | tested_below | tested_elsewhere


@pytest.mark.parametrize("who", ["teacher", "other_teacher"], ids=["owner", "co-teacher"])
def test_the_teachers_of_the_class_get_through(request, who, routes, pupils, lesson, as_teacher):
    teacher = request.getfixturevalue(who)
    lesson.school_class.teachers.add(teacher)
    for name, answer in answers(as_teacher(teacher), routes, pupils).items():
        if name in ("repeat", "end_lesson"):
            assert answer.url.startswith(f"/lessons/{lesson.pk}/")
        else:
            assert answer.status_code == 200, name


def test_another_teacher_finds_nothing(routes, pupils, other_teacher, as_teacher):
    for name, answer in answers(as_teacher(other_teacher), routes, pupils).items():
        assert answer.status_code == 404, name


def test_pupils_and_strangers_are_sent_to_sign_in(routes, pupils, as_pupil):
    routes |= {"try": ("get", "/try/"), "delete_preset": ("post", "/presets/1/delete/")}
    for visitor in (as_pupil(pupils[0]), Client()):
        for name, answer in answers(visitor, routes, pupils).items():
            assert answer.url.startswith(reverse("accounts:sign_in")), name


def test_a_link_presses_no_button(routes, client):
    for name, (method, url) in routes.items():
        assert method == "get" or client.get(url).status_code == 405, name


def test_a_lesson_reaches_no_pupil_of_another_class(lesson, pupils, client):
    lesson.school_class.students.remove(pupils[0])
    for name in PUPIL_TAPS:
        url = reverse(f"play:{name}", args=[lesson.pk, pupils[0].pk])
        assert client.post(url, {"to": "new", "other": pupils[1].pk}).status_code == 404


def test_a_table_is_for_those_who_sit_at_it(lesson, pupils, client, as_pupil):
    url = reverse("play:table", args=[table_of(lesson, pupils[:2]).pk])
    seated, classmate, stranger = as_pupil(pupils[0]), as_pupil(pupils[2]), Client()
    visitors = (seated, classmate, client, stranger)
    assert [visitor.get(url).status_code for visitor in visitors] == [200, 404, 404, 302]
    assert [v.get("/table/next/").json()["url"] for v in visitors] == [url, None, None, "/"]
    assert [v.get("/home/").get("Location") for v in visitors] == [url, None, "/", "/"]


def test_a_trial_and_a_preset_are_their_teachers_own(
    lesson, teacher, client, other_teacher, as_teacher
):
    colleague = as_teacher(other_teacher)
    lesson.school_class.teachers.add(other_teacher)
    form = {**lesson.setup.chosen, "timer": "off", "deck": "linear", "bots": 1, "strength": "weak"}
    table = client.post("/try/", form | {"combinations": []}).url
    assert [visitor.get(table).status_code for visitor in (client, colleague)] == [200, 404]
    assert colleague.get(f"/watch/{Match.objects.get().seats.first().pk}/").status_code == 404

    url = f"/presets/{presets.save(teacher, 'Friday', lesson.setup, 4, 'mixed', '20')}/delete/"
    assert colleague.post(url).status_code == 404
    client.post(url)
    assert not teacher.presets.exists()
