import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classroom.accounts.models import Teacher
from classroom.roster import colleagues
from classroom.roster.models import Invitation
from tests.classroom.conftest import PASSWORD

ACCOUNT = {"username": "kari", "password1": PASSWORD, "password2": PASSWORD}


def invite(client, *class_id):
    page = client.post(reverse("roster:invite", args=class_id), follow=True)
    path = colleagues.path_of(Invitation.objects.latest("pk"))
    assert path in page.text
    return path


@pytest.fixture
def link(owner, school_class):
    return invite(owner, school_class.pk)


def test_a_link_to_a_class_makes_one_co_teacher(client, link, school_class):
    client.post(link, ACCOUNT)
    assert get_user(client).classes.get() == school_class
    assert Client().post(link, {**ACCOUNT, "username": "per"}).status_code == 404


def test_a_link_to_the_server_shares_no_class(client, owner, school_class):
    client.post(invite(owner), ACCOUNT)
    assert not get_user(client).classes.exists()


def test_a_link_to_the_server_is_its_makers_alone(owner, other_teacher, as_teacher):
    link, other = invite(owner), as_teacher(other_teacher)
    assert link not in other.get(reverse("roster:invitations")).text
    withdraw = reverse("roster:withdraw", args=[Invitation.objects.get().pk])
    assert other.post(withdraw).status_code == 404


def test_a_teacher_with_an_account_joins_by_agreeing(link, other_teacher, as_teacher, school_class):
    client = as_teacher(other_teacher)
    assert "Join as" in client.get(link).text
    assert not other_teacher.classes.exists()
    client.post(link)
    assert other_teacher.classes.get() == school_class


def test_neither_trying_it_nor_a_taken_username_uses_a_link_up(client, owner, link):
    owner.post(link)
    page = client.post(link, {**ACCOUNT, "username": "INGRID"})
    assert "Another teacher has that username" in page.text
    assert client.post(link, ACCOUNT).status_code == 302


@pytest.mark.parametrize("fate", ["withdrawn", "old", "unsigned"])
def test_a_dead_link_makes_no_account(client, owner, link, fate):
    invitation = Invitation.objects.get()
    if fate == "withdrawn":
        owner.post(reverse("roster:withdraw", args=[invitation.pk]))
    elif fate == "old":
        Invitation.objects.update(expires=timezone.now())
    else:
        link = reverse("roster:join", args=[invitation.seed])
    assert client.post(link, ACCOUNT).status_code == 404
    assert Teacher.objects.count() == 1


def test_of_two_who_found_a_link_open_only_one_gets_in(teacher):
    invitation = colleagues.invite(teacher, None)
    assert colleagues.accept(invitation, Teacher(username="one"))
    assert not colleagues.accept(invitation, Teacher(username="two"))


def test_a_removed_teacher_has_no_way_back(owner, link, school_class, other_teacher, as_teacher):
    school_class.teachers.add(other_teacher)
    owner.post(reverse("roster:remove_teacher", args=[school_class.pk, other_teacher.pk]))
    assert as_teacher(other_teacher).post(link).status_code == 404
    assert not other_teacher.classes.exists()


def test_the_last_teacher_cannot_leave(owner, school_class, teacher):
    path = reverse("roster:remove_teacher", args=[school_class.pk, teacher.pk])
    assert "A class needs a teacher" in owner.post(path, follow=True).text
    assert teacher.classes.exists()
