"""Guessing is stopped, also by someone who tries to slip past the count."""

import pytest

from classroom.accounts import signing_in, throttle
from classroom.accounts.models import Teacher
from classroom.roster import guessing

ONCE = throttle.Limit("once", failures=1, minutes=1)
PASSWORD = "sju sorters kakor"


@pytest.fixture
def teacher(db):
    return Teacher.objects.create_user("ingrid", password=PASSWORD)


def test_a_guess_counts_while_it_is_being_checked(db):
    with pytest.raises(throttle.Stopped):
        throttle.guess({ONCE: "a"}, lambda: throttle.guess({ONCE: "a"}, lambda: None))


def test_a_right_guess_does_not_count(db):
    assert [throttle.guess({ONCE: "a"}, lambda: "right") for _ in range(2)] == ["right"] * 2


@pytest.mark.parametrize(
    ("heard", "forwarded", "counted"),
    [
        ("127.0.0.1", "198.51.100.1, 192.0.2.7", "192.0.2.7"),
        ("::ffff:127.0.0.1", "192.0.2.7", "192.0.2.7"),
        ("127.0.0.1", "192.0.2.7, nonsense", "127.0.0.1"),
        ("203.0.113.9", "192.0.2.7", "203.0.113.9"),
        ("::ffff:203.0.113.9", "", "203.0.113.9"),
        ("127.0.0.1", "2001:db8::1:2:3:4", "2001:db8::/64"),
    ],
)
def test_only_what_the_proxy_appended_is_believed(
    client, teacher, settings, monkeypatch, heard, forwarded, counted
):
    settings.PROXIES = ["127.0.0.1"]
    monkeypatch.setattr(guessing, "BY_ADDRESS", ONCE)
    client.post("/", {"code": "AAAA AAAA"}, REMOTE_ADDR=heard, HTTP_X_FORWARDED_FOR=forwarded)
    assert ONCE.stops(counted)


def test_without_a_proxy_nobody_is_believed(client, teacher, monkeypatch):
    monkeypatch.setattr(guessing, "BY_ADDRESS", ONCE)
    client.post("/", {"code": "AAAA AAAA"}, HTTP_X_FORWARDED_FOR="192.0.2.7")
    assert ONCE.stops("127.0.0.1")


def test_the_password_cannot_be_guessed_at_a_laptop_that_is_signed_in(client, teacher):
    client.force_login(teacher)
    new = dict.fromkeys(("new_password1", "new_password2"), "nio sorters bullar")
    for guess in [*range(signing_in.BY_BROWSER.failures), PASSWORD]:
        answer = client.post("/teacher/account/", {"old_password": guess, **new})
    assert "Too many wrong passwords" in answer.text
