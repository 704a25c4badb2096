from urllib.parse import urlsplit

import pytest
from django.contrib.auth import get_user
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classroom.accounts.models import Failure
from classroom.accounts.signing_in import BY_BROWSER, BY_USERNAME
from tests.classroom.conftest import PASSWORD

NEW_PASSWORD = {"new_password1": "åtte slag kaker", "new_password2": "åtte slag kaker"}


def sign_in(client, username="ingrid", password=PASSWORD, query=""):
    return client.post(f"/teacher/{query}", {"username": username, "password": password})


def test_a_username_works_in_any_letter_case(client, other_teacher):
    assert sign_in(client, " TORBJØRN ").url == reverse("roster:classes")
    assert get_user(client) == other_teacher


@pytest.mark.parametrize("username", ["ingrid", "nobody"])
def test_a_refusal_does_not_tell_whether_the_username_exists(client, teacher, username):
    assert "The username or the password is wrong" in sign_in(client, username, "guess").text
    assert get_user(client).is_anonymous


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/try/", "/try/"), ("//example.org/", "/classes/"), ("nonsense", "/classes/")],
)
def test_sign_in_leads_on_only_within_this_server(client, teacher, wanted, reached):
    assert sign_in(client, query=f"?next={wanted}").url == reached


def test_a_guessing_browser_is_stopped_for_a_while_and_its_neighbours_are_not(client, teacher):
    for _ in range(BY_BROWSER.failures):
        sign_in(client, password="guess")
    assert "Too many wrong passwords" in sign_in(client).text
    assert sign_in(Client()).status_code == 302
    Failure.objects.update(expires=timezone.now())
    assert sign_in(client).status_code == 302


def test_guessing_from_many_browsers_does_not_lock_out_the_teachers_own(
    client, teacher, other_teacher
):
    colleagues_browser = Client()
    sign_in(colleagues_browser, "torbjørn")
    sign_in(client)
    client.post(reverse("accounts:sign_out"))
    for _ in range(BY_USERNAME.failures):
        sign_in(Client(), password="guess")
    assert "Too many wrong passwords" in sign_in(Client()).text
    assert "Too many wrong passwords" in sign_in(colleagues_browser).text
    assert sign_in(Client(), "torbjørn").status_code == 302
    assert sign_in(client).status_code == 302


def test_signing_out_takes_a_post(teacher, as_teacher):
    client = as_teacher(teacher)
    assert client.get(reverse("accounts:sign_out")).status_code == 405
    assert get_user(client) == teacher
    client.post(reverse("accounts:sign_out"))
    assert get_user(client).is_anonymous


def test_a_change_of_password_needs_the_old_one_and_signs_out_other_browsers(teacher, as_teacher):
    here, elsewhere = as_teacher(teacher), as_teacher(teacher)
    here.post(reverse("accounts:account"), {"old_password": "guess", **NEW_PASSWORD})
    assert get_user(elsewhere) == teacher
    here.post(reverse("accounts:account"), {"old_password": PASSWORD, **NEW_PASSWORD})
    assert get_user(here) == teacher
    assert get_user(elsewhere).is_anonymous


def test_the_terminals_link_sets_a_new_password_once(client, teacher, other_teacher, capsys):
    call_command("password_link", "Ingrid")
    path = urlsplit(capsys.readouterr().out.strip()).path
    colleagues = path.replace(f"/{teacher.pk}/", f"/{other_teacher.pk}/")
    assert client.post(colleagues, NEW_PASSWORD).status_code == 404
    assert "ingrid" in client.get(path).text
    client.post(path, NEW_PASSWORD)
    assert get_user(client) == teacher
    assert sign_in(Client(), password=NEW_PASSWORD["new_password1"]).status_code == 302
    assert Client().get(path).status_code == 404


def test_a_forgotten_username_is_answered_with_those_there_are(teacher):
    with pytest.raises(CommandError, match="Try: ingrid"):
        call_command("password_link", "inger")
