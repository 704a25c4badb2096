"""Many pupils moved at once, and names that are pasted into another class."""

import pytest
from django.urls import reverse

from classroom.roster.enrolment import admit, create_class, take_out
from classroom.roster.models import Student
from tests.classroom.pages import fields_of

AKE = "Åke Lindqvist"


@pytest.fixture
def parallel(teacher):
    return create_class(teacher, "9C", ["Bo Ek"])


@pytest.fixture
def move(owner, school_class):
    path = reverse("roster:move_pupils", args=[school_class.pk])
    noras = [pupil.pk for pupil in school_class.students.filter(name__startswith="Nora")]
    return lambda **data: owner.post(path, {"pupil": noras, **data})


@pytest.fixture
def paste(owner):
    """Gives the preview, and a function that sends it with the options that have these labels."""

    def preview(school_class, *names):
        path = f"/classes/{school_class.pk}/pupils/add/" if school_class else "/classes/new/"
        page = owner.post(path, {"name": "10A", "names": "\n".join(names)})

        def agree(*labels):
            answers = {
                line.field_name: next(one.value for one in line.options if one.label == label)
                for line, label in zip(page.context["form"].in_question, labels, strict=False)
            }
            return owner.post(path, fields_of(page, "step") | answers)

        return page, agree

    return preview


def classes_of(name):
    pupils = Student.objects.filter(listed_as=name).order_by("pk")
    return [sorted(one.name for one in pupil.classes.all()) for pupil in pupils]


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ({}, ["9C"]),
        ({"stays": "on"}, ["9B", "9C"]),
        ({"to": "new", "name": " Extra "}, ["Extra"]),
        ({"to": "none"}, []),
    ],
)
def test_ticked_pupils_move_once(move, parallel, data, expected):
    for _twice in range(2):
        assert move(**{"to": parallel.pk} | data).status_code == 302
        assert classes_of("Nora Berg") == classes_of("Nora Dahl") == [expected]
    assert classes_of(AKE) == [["9B"]]


def test_a_refused_move_says_why_and_keeps_the_ticks(move, parallel, other_teacher, monkeypatch):
    monkeypatch.setattr("classroom.roster.lists.limits.LARGEST_CLASS", 2)
    for data, says in [
        ({"to": other_teacher.classes.create(name="1A").pk}, "valid choice"),
        ({"to": "new", "name": "9c"}, "already have a class"),
        ({"to": parallel.pk}, "at most 2 pupils"),
    ]:
        page = move(**data)
        assert says in page.text
        assert len(fields_of(page, "pupil")["pupil"]) == 2
    assert classes_of("Nora Berg") == [["9B"]]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Move here from 9B", [["9C"]]),
        ("Both here and in 9B", [["9B", "9C"]]),
        ("Another pupil of the same name", [["9B"], ["9C"]]),
        ("Do not add", [["9B"]]),
    ],
)
def test_a_name_from_another_class_is_asked_about(paste, school_class, parallel, answer, expected):
    _page, agree = paste(parallel, "Eva Vik", AKE)
    assert "Choose who each of these is" in agree().text
    assert classes_of("Eva Vik") == []
    for _twice in range(2):
        agree(answer)
        assert (classes_of(AKE), classes_of("Eva Vik")) == (expected, [["9C"]])


def test_a_new_class_takes_pupils_from_an_archived_one_with_their_codes(paste, school_class):
    school_class.archived = True
    school_class.save()
    omar = school_class.students.get(name="Omar D'Souza")
    paste(None, "Omar D\u2019Souza")[1]("Move here from 9B")
    assert Student.objects.get(classes__name="10A").code == omar.code


def test_one_pupil_does_not_answer_to_two_lines(paste, teacher, school_class, parallel):
    create_class(teacher, "9D", [AKE])
    _page, agree = paste(parallel, AKE, AKE)
    assert "Choose who" in agree("Move here from 9B", "Move here from 9B").text
    agree("Move here from 9D", "Move here from 9B")
    assert classes_of(AKE) == [["9C"], ["9C"]]


def test_a_colleagues_pupils_are_not_searched(owner, parallel, other_teacher):
    create_class(other_teacher, "1A", [AKE])
    assert owner.post(f"/classes/{parallel.pk}/pupils/add/", {"names": AKE}).status_code == 302
    assert classes_of(AKE) == [["1A"], ["9C"]]


@pytest.mark.parametrize("is_own", [True, False])
def test_a_moved_pupil_is_not_new_in_the_old_list(
    paste, school_class, pupil, teacher, other_teacher, is_own
):
    admit((teacher if is_own else other_teacher).classes.create(name="Elsewhere"), [pupil])
    take_out(school_class, pupil)
    page, agree = paste(school_class, AKE, "Eva Vik")
    assert "1 new pupil" in page.text
    assert ("Elsewhere" in page.text) == is_own
    agree()
    assert (classes_of(AKE), classes_of("Eva Vik")) == ([["Elsewhere"]], [["9B"]])
