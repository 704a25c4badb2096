"""A colleague's help with a forgotten password."""

import re

from django.contrib.auth import get_user

from classroom.accounts.models import Teacher
from classroom.roster import colleagues
from tests.classroom.conftest import PASSWORD

PAGE, NEW = "/teacher/recovery/", "nio sorters bullar"


def link_for(forgetful, browser, password=PASSWORD):
    answer = browser.post(f"{PAGE}{forgetful.pk}/", {"password": password})
    found = re.search(r"/teacher/password/[^<]+", answer.text)
    return found and found[0]


def test_only_the_chosen_colleague_can_make_a_link(teacher, other_teacher, as_teacher, client):
    Teacher.objects.filter(pk=other_teacher.pk).update(is_first=True)
    mine, theirs = as_teacher(teacher), as_teacher(other_teacher)
    refused = mine.post(PAGE, {"colleague": "torbjørn", "password": "a guess"})
    assert "That is not your password." in refused.text
    assert link_for(teacher, theirs) is None

    mine.post(PAGE, {"colleague": "Torbjørn", "password": PASSWORD})
    assert link_for(other_teacher, mine) is None
    assert link_for(teacher, theirs, "a guess") is None
    client.post(link_for(teacher, theirs), {"new_password1": NEW, "new_password2": NEW})
    assert get_user(client) == teacher
    assert mine.get(PAGE).status_code == 302, "other browsers are signed out"


def test_withdrawing_the_trust_ends_a_link(teacher, other_teacher, as_teacher, client):
    other_teacher.trusted_by.add(teacher)
    link = link_for(teacher, as_teacher(other_teacher))
    assert client.get(link).status_code == 200

    as_teacher(teacher).post(PAGE, {"nobody": ""})
    assert client.get(link).status_code == 404
    assert link_for(teacher, as_teacher(other_teacher)) is None


def test_guesses_at_a_signed_in_browser_are_limited(teacher, other_teacher, as_teacher):
    other_teacher.trusted_by.add(teacher)
    browser = as_teacher(other_teacher)
    for _ in range(10):
        link_for(teacher, browser, "a guess")
    assert link_for(teacher, browser) is None


def test_an_invited_teacher_trusts_the_sender_only_by_ticking(teacher, client):
    for name, ticked in [("liv", {"trusts": "on"}), ("bo", {})]:
        account = {"username": name, "password1": NEW, "password2": NEW}
        client.post(colleagues.path_of(colleagues.invite(teacher, None)), account | ticked)
        assert get_user(client).username == name
        client.logout()
    assert [one.username for one in teacher.trusted_by.all()] == ["liv"]
