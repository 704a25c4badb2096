"""Passwords, school accounts and erasures, when another device's request comes in between."""

import pytest
from django.db import connection
from django.test import Client
from django.urls import reverse

from classroom.accounts import password_links
from classroom.accounts.models import Teacher
from classroom.privacy import erasing
from classroom.roster import enrolment
from classroom.roster.models import SchoolClass, Student
from classroom.sso import configuration, links
from classroom.sso.failures import Expired
from classroom.sso.models import Link
from tests.classroom.conftest import PASSWORD
from tests.classroom.pages import overlaps

NEW = ("the first new one", "the second new one")


def sending(browser, path, password, **more):
    return lambda: browser.post(path, {"new_password1": password, "new_password2": password} | more)


def test_a_password_link_works_once(teacher):
    link = password_links.path_for(teacher)
    for answers in overlaps(*(sending(Client(), link, password) for password in NEW)):
        statuses = [answer.status_code for answer in answers]
        assert sorted(statuses) == [302, 404]
        assert Teacher.objects.get().check_password(NEW[statuses.index(302)])


def test_a_new_password_keeps_what_another_device_has_changed(teacher):
    change = sending(Client(), password_links.path_for(teacher), NEW[0])
    for _answers in overlaps(change, lambda: Teacher.objects.update(time_zone="Europe/Oslo")):
        assert Teacher.objects.get().time_zone == "Europe/Oslo"


def test_a_password_that_has_been_replaced_replaces_no_other(teacher, as_teacher):
    path = reverse("accounts:account")

    def change():
        # A new browser each time, since the reset signs it out.
        return sending(as_teacher(teacher), path, NEW[0], old_password=PASSWORD)()

    def reset():
        stored = Teacher.objects.get()
        stored.set_password(NEW[1])
        stored.save()

    for _answers in overlaps(change, reset):
        assert Teacher.objects.get().check_password(NEW[1])


def test_a_code_that_has_just_been_replaced_links_no_account(school_class, settings):
    settings.SSO = configuration.Provider("https://feide.example", "id", "secret", "Feide")
    pupil = school_class.students.earliest("pk")
    Student.objects.get(pk=pupil.pk).replace_code()
    with pytest.raises(Expired):
        links.link("account", pupil)
    assert not Link.objects.exists()


def test_erasing_twice_erases_once(teacher, as_teacher):
    school_class = enrolment.create_class(teacher, "9B", ["Åke", "Nora"])
    browser, pupil = as_teacher(teacher), school_class.students.earliest("pk")
    for route, subject in (("erase_pupil", pupil), ("erase_class", school_class)):

        def erase(route=route, subject=subject):
            path = reverse(f"privacy:{route}", args=[subject.pk])
            return browser.post(path, {"name": subject.name})

        for answers in overlaps(erase, erase):
            assert {answer.status_code for answer in answers} <= {302, 404}
            assert not type(subject).objects.filter(pk=subject.pk).exists()


def test_a_class_is_erased_with_the_pupils_that_it_has_at_that_moment(teacher):
    school_class = enrolment.create_class(teacher, "9B", ["Åke", "Nora"])
    next_class = enrolment.create_class(teacher, "1A", [])

    def move_one_and_add_one():
        if mover := Student.objects.filter(name="Nora").first():
            enrolment.admit(next_class, [mover])
        if SchoolClass.objects.filter(name="9B").exists():
            enrolment.enrol(school_class, ["Bo"])
        return mover

    def erase():
        erasing.erase_class(SchoolClass.objects.get(name="9B"))

    for _erased, mover in overlaps(erase, move_one_and_add_one):
        assert list(Student.objects.all()) == ([mover] if mover else [])
        connection.check_constraints()
