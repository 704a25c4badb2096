"""Every page and action of a class, as each kind of visitor."""

import pytest
from django.urls import reverse

from classroom.roster import colleagues

VIEWS = [
    ("get", "class", ["class"]),
    ("get", "cards", ["class"]),
    ("get", "settings", ["class"]),
    ("get", "add_pupils", ["class"]),
    ("get", "pupil", ["pupil"]),
    ("post", "archive", ["class"]),
    ("post", "bring_back", ["class"]),
    ("post", "invite", ["class"]),
    ("post", "remove_teacher", ["class", "teacher"]),
    ("post", "take_out", ["class", "pupil"]),
    ("post", "new_code", ["pupil"]),
    ("post", "withdraw", ["invitation"]),
]


@pytest.fixture(params=VIEWS, ids=lambda view: view[1])
def view(request, teacher, school_class, pupil):
    method, name, arguments = request.param
    invitation = colleagues.invite(teacher, school_class)
    things = {"class": school_class, "pupil": pupil, "teacher": teacher, "invitation": invitation}
    return method, reverse(f"roster:{name}", args=[things[each].pk for each in arguments])


@pytest.mark.parametrize("who", ["owner", "colleague"])
def test_the_classs_teachers_get_in(view, who, teacher, other_teacher, school_class, as_teacher):
    method, path = view
    school_class.teachers.add(other_teacher)
    client = as_teacher(teacher if who == "owner" else other_teacher)
    if method == "get":
        assert client.get(path).status_code == 200
    else:
        assert client.get(path).status_code == 405
        assert client.post(path).url.startswith(("/classes/", "/pupils/"))


def test_nobody_else_does(view, client, other_teacher, pupil, as_teacher, as_pupil):
    method, path = view
    assert getattr(as_teacher(other_teacher), method)(path).status_code == 404
    for visitor in (client, as_pupil(pupil)):
        assert getattr(visitor, method)(path).url.startswith(reverse("accounts:sign_in"))


@pytest.mark.parametrize("name", ["classes", "new_class", "invitations", "invite", "lift_pause"])
def test_a_pupil_is_no_teacher(name, pupil, as_pupil):
    assert as_pupil(pupil).post(reverse(f"roster:{name}")).url.startswith("/teacher/")


def test_the_list_of_classes_holds_only_ones_own(school_class, other_teacher, as_teacher):
    own = other_teacher.classes.create(name="10A")
    assert as_teacher(other_teacher).get(reverse("roster:classes")).context["classes"] == [own]
