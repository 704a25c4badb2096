import pytest
from django.urls import reverse

from classroom.accounts.models import Teacher
from classroom.privacy import retention
from classroom.roster.models import Student


@pytest.fixture(params=["export_pupil", "erase_pupil", "erase_class"])
def page(request, school_class, pupils):
    subject = school_class if request.param == "erase_class" else pupils[0]
    return reverse(f"privacy:{request.param}", args=[subject.pk]), {"name": subject.name}


def test_the_classes_teachers_are_let_in(page, school_class, teacher, other_teacher, as_teacher):
    school_class.teachers.add(other_teacher)
    for one in (teacher, other_teacher):
        assert as_teacher(one).get(page[0]).status_code == 200
    assert Student.objects.count() == 7


def test_nobody_else_is(page, pupils, other_teacher, as_teacher, as_pupil, client):
    path, form = page
    for send in ("get", "post"):
        assert getattr(as_teacher(other_teacher), send)(path, form).status_code == 404
        for visitor in (client, as_pupil(pupils[0])):
            assert getattr(visitor, send)(path, form).url.startswith(reverse("accounts:sign_in"))
    assert Student.objects.count() == 7


def test_only_the_first_teacher_sets_the_period(teacher, pupils, as_teacher, as_pupil, client):
    first = Teacher.objects.create_user("rektor", is_first=True)
    path = reverse("privacy:period")
    assert "<bdi>rektor</bdi>" in as_teacher(teacher).get(path).text
    assert "expired" not in as_teacher(teacher).get(path, {"months": 6}).context
    assert as_teacher(teacher).post(path, {"months": 6}).status_code == 403
    for visitor in (client, as_pupil(pupils[0])):
        assert visitor.post(path, {"months": 6}).url.startswith(reverse("accounts:sign_in"))
    for bad in ("0", "-6", "many", ""):
        assert as_teacher(first).post(path, {"months": bad}).context["form"].errors
    assert retention.months() == 24
    as_teacher(first).post(path, {"months": 6})
    assert retention.months() == 6
