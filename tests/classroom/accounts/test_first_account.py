import pytest
from django.contrib.auth import get_user

from classroom.accounts import first_account
from classroom.accounts.models import Teacher
from tests.classroom.conftest import PASSWORD

pytestmark = pytest.mark.django_db
ACCOUNT = {"username": "Åsa", "password1": PASSWORD, "password2": PASSWORD}


def test_the_link_makes_a_teacher_and_leads_to_the_first_class(client):
    page = client.post(first_account.setup_path(), ACCOUNT, follow=True)
    assert get_user(client).username == "åsa"
    assert "Make your first class" in page.text


def test_the_link_is_dead_once_there_is_a_teacher(client):
    path = first_account.setup_path()
    Teacher.objects.create_user("ingrid")
    assert client.post(path, ACCOUNT).status_code == 404
    assert first_account.setup_path() is None
    assert Teacher.objects.count() == 1


def test_another_servers_link_makes_nobody(client, settings):
    path = first_account.setup_path()
    settings.SECRET_KEY = "another server's"
    assert client.post(path, ACCOUNT).status_code == 404
    assert not Teacher.objects.exists()


def test_of_two_who_found_the_link_open_only_one_gets_in():
    assert first_account.claim(Teacher(username="one"))
    assert not first_account.claim(Teacher(username="two"))
    assert Teacher.objects.get().username == "one"


def test_a_weak_password_is_refused_with_the_reason(client):
    weak = {**ACCOUNT, "password1": "kort", "password2": "kort"}
    assert "too short" in client.post(first_account.setup_path(), weak).text
    assert not Teacher.objects.exists()


@pytest.mark.parametrize("path", ["/", "/teacher/"])
def test_the_start_pages_say_where_the_link_is_without_giving_it(client, path):
    page = client.get(path).text
    assert "terminal window" in page
    assert first_account.setup_path() not in page
