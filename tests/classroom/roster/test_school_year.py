import pytest
from django.urls import reverse

from classroom.roster.enrolment import admit, create_class
from tests.tables import logged_in_at


@pytest.fixture
def parallel_class(teacher):
    return create_class(teacher, "9C", ["Nora Berg"])


@pytest.fixture
def edit(owner, school_class):
    def send(pupil, classes=(school_class,), **changes):
        data = {"name": pupil.name, "time": 100, "in_classes": [each.pk for each in classes]}
        answer = owner.post(reverse("roster:pupil", args=[pupil.pk]), data | changes)
        pupil.refresh_from_db()
        return answer

    return send


def test_a_pupil_keeps_the_code_through_a_new_name_level_and_time(edit, pupil):
    code = pupil.code
    edit(pupil, name=" Åke  L ", level=3, time=0)
    assert (pupil.name, pupil.level, pupil.time, pupil.code) == ("Åke L", 3, 0, code)
    edit(pupil, level="")
    assert pupil.level is None


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"name": "nora berg"}, "A classmate has that name"),
        ({"name": "\u200b"}, "Type a name"),
        ({"level": 4}, "valid choice"),
        ({"in_classes": []}, "at least one class"),
    ],
)
def test_a_bad_change_is_refused_with_the_reason(edit, pupil, changes, says):
    assert says in edit(pupil, **changes).text
    assert (pupil.name, pupil.level, pupil.classes.count()) == ("Åke Lindqvist", None, 1)


def test_a_pupil_can_be_in_two_classes_and_move(
    edit, pupil, school_class, parallel_class, as_pupil
):
    client = as_pupil(pupil)
    edit(pupil, [school_class, parallel_class])
    assert pupil.classes.count() == 2
    edit(pupil, [parallel_class])
    assert pupil.classes.get() == parallel_class
    assert logged_in_at(client) == pupil
    assert not school_class.former_students.exists()


def test_a_pupil_who_moves_in_with_a_namesake_is_told_apart(edit, school_class, parallel_class):
    nora = school_class.students.get(name="Nora Berg")
    edit(nora, [parallel_class])
    assert nora.name == "Nora Berg (2)"


def test_another_teachers_class_is_neither_joined_nor_left(edit, pupil, other_teacher):
    theirs = other_teacher.classes.create(name="10A")
    assert "valid choice" in edit(pupil, [theirs]).text
    admit(theirs, [pupil])
    edit(pupil)
    assert theirs.students.contains(pupil)


def test_a_pupil_taken_out_is_kept_and_can_be_put_back(owner, edit, school_class, pupil, as_pupil):
    client = as_pupil(pupil)
    page = owner.post(reverse("roster:take_out", args=[school_class.pk, pupil.pk]), follow=True)
    assert page.context["former"] == [pupil]
    assert logged_in_at(client) is None
    assert owner.get(reverse("roster:pupil", args=[pupil.pk])).status_code == 200
    edit(pupil)
    assert logged_in_at(as_pupil(pupil)) == pupil


def test_an_archived_class_rests_until_it_is_brought_back(owner, school_class, pupil, as_pupil):
    client = as_pupil(pupil)
    page = owner.post(reverse("roster:archive", args=[school_class.pk]), follow=True)
    assert (page.context["classes"], page.context["archived"]) == ([], [school_class])
    assert logged_in_at(client) is None
    owner.post(reverse("roster:bring_back", args=[school_class.pk]))
    assert logged_in_at(as_pupil(pupil)) == pupil


def test_a_class_can_be_renamed(owner, school_class):
    owner.post(reverse("roster:settings", args=[school_class.pk]), {"name": "9b"})
    school_class.refresh_from_db()
    assert school_class.name == "9b"
