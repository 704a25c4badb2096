from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone, translation

from classroom.play import lessons
from classroom.privacy import retention
from classroom.privacy.models import Arrival
from classroom.roster import enrolment
from classroom.roster.enrolment import create_class
from classroom.roster.lists import limits
from classroom.roster.models import SchoolClass, Student
from classroom.roster.new_year import plan, suggesting
from tests.classroom.pages import fields_of, overlaps
from tests.played import play_and_store
from tests.tables import logged_in_at, seat_a_class

PAGE = "/classes/new-year/"


@pytest.fixture
def classes(teacher):
    lists = {"7A": ["Bo Ek", "Nora Berg"], "7B": ["Eva Vik", "Nora Berg"], "9A": ["Per Aas"]}
    return [create_class(teacher, name, names) for name, names in lists.items()]


def press(browser, page, step, **changes):
    return browser.post(PAGE, fields_of(page, "new_classes") | {"step": step} | changes)


def choice(school_class, action, name=""):
    return {f"action-{school_class.pk}": action, f"name-{school_class.pk}": name}


def goes(school_class, name, to):
    return {f"to-{school_class.pk}-{school_class.students.get(name=name).pk}": to}


def school():
    return {
        (one.name, one.archived): sorted(pupil.name for pupil in one.students.all())
        for one in SchoolClass.objects.all()
    }


def archived(name):
    return f"{name} ({timezone.localdate().year})", True


@pytest.mark.parametrize(
    ("language", "names", "expected"),
    [
        ("sv", ["7B", "Åk 8 matte", "9B", "1STA"], ["8B", "Åk 9 matte", None, "2STA"]),
        ("nb", ["9B", "10B", "8. trinn"], ["10B", None, "9. trinn"]),
        ("en", ["9B", "10B"], ["10B", None]),
        ("sv", ["Grupp 2", "NA24", "Stöd 7-9"], ["Grupp 2", "NA24", "Stöd 7-9"]),
    ],
)
def test_next_years_names_are_suggested(language, names, expected):
    with translation.override(language):
        found = suggesting.next_names(SchoolClass(pk, name) for pk, name in enumerate(names))
    assert list(found.values()) == expected


def test_all_classes_move_up_once_and_keep_their_codes(owner, classes, as_pupil):
    stays, leaves = Student.objects.get(name="Bo Ek"), Student.objects.get(name="Per Aas")
    leavers_browser, before = as_pupil(leaves), school()
    preview = press(owner, owner.get(PAGE), "pupils")
    assert "<bdi>7A</bdi> becomes <bdi>8A</bdi>" in preview.text
    assert school() == before
    for _twice in range(2):
        assert press(owner, preview, "agree").url == reverse("roster:classes")
        assert school() == {
            ("8A", False): ["Bo Ek", "Nora Berg"],
            ("8B", False): ["Eva Vik", "Nora Berg"],
            archived("9A"): ["Per Aas"],
        }
    assert (logged_in_at(as_pupil(stays)), logged_in_at(leavers_browser)) == (stays, None)
    assert "Nothing changes" in press(owner, owner.get(PAGE), "pupils").text


def test_classes_swap_names_and_namesakes_swap_classes(owner, classes):
    a, b, _ = classes
    nora = a.students.get(name="Nora Berg")
    swapped = choice(a, "regroup", "7B") | choice(b, "regroup", "7A")
    page = press(owner, owner.get(PAGE), "pupils", **swapped)
    page = press(owner, page, "preview", **goes(a, nora.name, b.pk), **goes(b, nora.name, a.pk))
    press(owner, page, "agree")
    assert school()["7B", False] == ["Bo Ek", "Nora Berg"]
    assert school()["7A", False] == ["Eva Vik", "Nora Berg"]
    assert nora.classes.get() == b


def test_classes_are_merged_split_and_left_and_going_back_loses_no_choice(owner, classes):
    a, b, nine = classes
    chosen = choice(a, "regroup", "8A") | choice(b, "join", "8x") | choice(nine, "on", "9A")
    page = press(owner, owner.get(PAGE), "pupils", new_classes="8X, 8Y", **chosen)
    page = press(owner, page, "preview", **goes(a, "Bo Ek", "-"), **goes(a, "Nora Berg", "+8x"))
    for step in ("pupils", "classes", "pupils", "preview"):
        page = press(owner, page, step)
    for _twice in range(2):
        press(owner, page, "agree")
        assert school() == {
            archived("7A"): [],
            archived("7B"): [],
            ("8X", False): ["Eva Vik", "Nora Berg", "Nora Berg (2)"],
            ("9A", False): ["Per Aas"],
        }
    assert a.former_students.get().name == "Bo Ek"


@pytest.mark.parametrize(
    ("action", "name", "new", "says"),
    [
        ("on", "8b", "", "Two classes would have this name"),
        ("on", "\u200b", "", "Type a name"),
        ("join", "7B", "", "No class will have this name"),
        ("join", "8B", "", "at most 3 pupils"),
        ("on", "8A", "8C", "needs pupils"),
        ("regroup", "8A", "x," * 21, "At most 20 new classes"),
    ],
)
def test_one_bad_choice_stops_it_all(owner, classes, action, name, new, says, monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_CLASS", 3)
    before, chosen = school(), choice(classes[0], action, name)
    page = press(owner, owner.get(PAGE), "agree", new_classes=new, **chosen)
    assert says in page.text
    assert fields_of(page, "new_classes")[f"name-{classes[0].pk}"] == [name]
    assert school() == before


def test_what_a_colleague_changes_after_the_preview_is_shown_first(owner, classes):
    preview = press(owner, owner.get(PAGE), "pupils")
    classes[2].students.create(name="Liv Ås")
    again = press(owner, preview, "agree")
    assert "have just changed" in again.text
    assert ("7A", False) in school()
    press(owner, again, "agree")
    assert school()[archived("9A")] == ["Liv Ås", "Per Aas"]


def test_two_teachers_at_once_move_a_class_up_one_year(owner, classes, other_teacher, as_teacher):
    classes[0].teachers.add(other_teacher)
    other = as_teacher(other_teacher)
    mine, theirs = (press(one, one.get(PAGE), "pupils") for one in (owner, other))
    assert "torbjørn" in mine.text
    for _ in overlaps(lambda: press(other, theirs, "agree"), lambda: press(owner, mine, "agree")):
        assert SchoolClass.objects.get(pk=classes[0].pk).name == "8A"


def test_an_open_lesson_is_warned_of_and_its_results_stay(teacher, owner):
    match, pupils = seat_a_class(3)
    play_and_store(match)
    lesson = match.table.lesson
    lesson.school_class.teachers.set([teacher])
    chosen = choice(lesson.school_class, "join", "1A")
    preview = press(owner, owner.get(PAGE), "pupils", new_classes="1A", **chosen)
    assert "open lesson, which will end" in preview.text
    press(owner, preview, "agree")
    lessons.end_overdue()
    assert not lessons.open_lesson_of(lesson.school_class)
    results = owner.get(f"/lessons/{lesson.pk}/results/").text
    assert all(pupil.name.split()[0] in results for pupil in pupils)


def test_retention_spares_those_who_go_on_over_the_summer(owner, classes):
    long_ago = timezone.now() - timedelta(days=200)
    Arrival.objects.bulk_create(Arrival(student=s, noted=long_ago) for s in Student.objects.all())
    press(owner, press(owner, owner.get(PAGE), "pupils"), "agree")
    assert [pupil.name for pupil in retention.expired_after(6).pupils()] == ["Per Aas"]
    assert retention.expired_after(6, timezone.now() + timedelta(days=200)).pupils().count() == 5


def test_the_pages_cost_the_same_at_ten_classes(teacher, owner):
    first = create_class(teacher, "7A", ["Bo Ek"])
    empty = teacher.classes.create(name="Extra", archived=True)

    def queries():
        with CaptureQueriesContext(connection) as made:
            for path in ("/classes/", f"/classes/{first.pk}/pupils/move/"):
                assert owner.get(path).status_code == 200
            page = press(owner, owner.get(PAGE), "pupils", **choice(first, "regroup", "8A"))
            assert "becomes" in press(owner, page, "preview").text
            added = owner.post(f"/classes/{empty.pk}/pupils/add/", {"names": "Bo Ek"})
            assert "Move here from 7A" in added.text
        return len(made)

    at_one = queries()
    for letter in "BCDEFGHIJ":
        create_class(teacher, f"7{letter}", ["Bo Ek", "Eva Vik"])
    assert queries() == at_one


def test_regrouping_takes_as_many_queries_for_many_pupils_as_for_few(teacher):
    def queries(size):
        for name in "AB":
            create_class(teacher, name, [f"{name}da {letter}ek" for letter in "BDFHLM"[:size]])
        one, other = groups = plan.groups_of(teacher)
        for group, to in ((one, other), (other, one)):
            for pupil in group.pupils:
                group.send(pupil, to)
        with CaptureQueriesContext(connection) as made:
            plan.carry_out(teacher, groups)
        assert set(one.stored.students.all()) == set(other.pupils)
        teacher.classes.update(archived=True)
        return len(made)

    queries(1)
    assert queries(6) == queries(1)


def test_an_emptied_class_leads_to_where_its_pupils_went(classes, teacher, as_teacher):
    old, new, other = classes
    pupil = old.students.get(name="Bo Ek")
    enrolment.take_out(old, *old.students.all())
    enrolment.admit(new, [pupil])
    page = as_teacher(teacher).get(reverse("reports:class", args=[old.pk])).text
    linked = [one for one in (new, other) if reverse("reports:class", args=[one.pk]) in page]
    assert linked == [new]
