import time

import pytest
from django.contrib.auth import get_user
from django.db import connection
from django.test import Client
from django.urls import reverse

from classroom.accounts import throttle
from classroom.roster import codes
from classroom.roster.access import LOGIN_LASTS
from classroom.roster.guessing import BY_ADDRESS, BY_BROWSER
from classroom.ui.templatetags.qr_codes import qr_code
from tests.classroom.conftest import PASSWORD
from tests.tables import logged_in_at

WRONG = {"code": "AAAA AAAA"}


@pytest.mark.parametrize(
    "typed",
    [str.lower, " ".join, lambda code: code.replace(" ", "-")],
    ids=["case", "gaps", "dash"],
)
def test_a_code_is_taken_however_it_is_typed(client, pupil, typed):
    assert client.post("/", {"code": typed(pupil.code)}).url == reverse("play:home")
    assert logged_in_at(client) == pupil


def test_a_misread_digit_is_understood():
    assert codes.as_meant("bsgz 8562") == "85628562"


def test_a_short_code_is_told_its_length(client, pupil):
    assert "You typed 7" in client.post("/", {"code": pupil.code[:-1]}).text


def test_the_database_alone_does_not_give_a_code(pupil, as_pupil, settings):
    code = pupil.code
    as_pupil(pupil)
    with connection.cursor() as cursor:
        tables = connection.introspection.table_names()
        stored = str([cursor.execute(f"SELECT * FROM {table}").fetchall() for table in tables])
    assert pupil.name in stored
    assert code not in stored
    assert code.replace(" ", "") not in stored
    settings.SECRET_KEY = "another server's"
    assert pupil.code != code


def test_a_login_ends_with_the_browser_and_after_some_hours(pupil, as_pupil, monkeypatch):
    client = as_pupil(pupil)
    assert not client.cookies["sessionid"]["expires"]
    later = time.time() + LOGIN_LASTS.total_seconds()
    monkeypatch.setattr(time, "time", lambda: later)
    assert client.get(reverse("play:home")).url == "/"


def test_logging_out_ends_the_login(pupil, as_pupil):
    client = as_pupil(pupil)
    assert client.get("/").url == reverse("play:home")
    pupil.refresh_from_db()
    assert pupil.last_seen
    client.post(reverse("roster:log_out"))
    pupil.refresh_from_db()
    assert (logged_in_at(client), pupil.last_seen) == (None, None)


def test_a_browser_holds_a_teacher_or_a_pupil_but_never_both(owner, teacher, pupil):
    assert owner.get("/").url == reverse("roster:classes")
    owner.post("/", {"code": pupil.code})
    assert (get_user(owner).is_anonymous, logged_in_at(owner)) == (True, pupil)
    owner.post("/teacher/", {"username": teacher.username, "password": PASSWORD})
    assert (get_user(owner), logged_in_at(owner)) == (teacher, teacher)


def test_a_scanned_card_does_not_land_on_the_last_pupils_page(school_class, as_pupil):
    last, scanner = school_class.students.all()[:2]
    client = as_pupil(last)
    assert client.get(reverse("roster:scan")).status_code == 200
    client.post("/", {"code": scanner.code})
    assert logged_in_at(client) == scanner


def test_a_new_code_ends_the_old_one_and_its_logins(client, owner, pupil, as_pupil):
    old_code, logged_in = pupil.code, as_pupil(pupil)
    page = owner.post(reverse("roster:new_code", args=[pupil.pk]), follow=True)
    pupil.refresh_from_db()
    assert pupil.code in page.text
    assert logged_in_at(logged_in) is None
    assert "does not work" in client.post("/", {"code": old_code}).text
    assert logged_in_at(as_pupil(pupil)) == pupil


def test_a_guessing_browser_is_stopped_and_its_neighbours_are_not(client, pupil, as_pupil):
    for _ in range(BY_BROWSER.failures):
        client.post("/", WRONG)
    assert "Too many wrong codes" in client.post("/", {"code": pupil.code}).text
    assert logged_in_at(as_pupil(pupil)) == pupil


def test_the_ceiling_by_address_outlasts_a_success_until_a_teacher_lifts_it(owner, pupil, as_pupil):
    for _ in range(BY_ADDRESS.failures - 1):
        throttle.count_failure({BY_ADDRESS: "127.0.0.1"})
    as_pupil(pupil)
    assert "Let them try again" not in owner.get(reverse("roster:classes")).text
    Client().post("/", WRONG)
    assert "Too many wrong codes" in Client().post("/", {"code": pupil.code}).text
    assert Client(REMOTE_ADDR="127.0.0.2").post("/", {"code": pupil.code}).status_code == 302
    assert "Let them try again" in owner.get(reverse("roster:classes")).text
    owner.post(reverse("roster:lift_pause"))
    assert logged_in_at(as_pupil(pupil)) == pupil


def test_a_card_has_the_address_the_code_and_a_qr_code_for_both(
    owner, school_class, pupil, settings
):
    settings.PUBLIC_URL = "https://kortlek.example.org"
    path = reverse("roster:cards", args=[school_class.pk])
    assert owner.get(path).text.count('class="login-card"') == 7
    page = owner.get(path, {"pupil": pupil.pk}).text
    assert page.count('class="login-card"') == 1
    assert settings.PUBLIC_URL in page
    assert pupil.code in page
    assert qr_code(f"{settings.PUBLIC_URL}/card/#{pupil.code.replace(' ', '')}") in page


@pytest.mark.parametrize(
    ("address", "warning"),
    [("http://localhost:8000", "this computer only"), ("http://10.0.0.7", "On another network")],
)
def test_the_teacher_is_warned_of_an_address_that_may_not_work(
    owner, school_class, settings, address, warning
):
    settings.PUBLIC_URL = address
    assert warning in owner.get(reverse("roster:cards", args=[school_class.pk])).text
