"""The sheet for parents, and the teacher's comment. tests/browser/test_reports.py prints it."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape, strip_tags

from classroom.privacy import erasing, retention
from classroom.privacy.pupil_data import data_of
from classroom.reports.models import Comment
from classroom.roster.enrolment import take_out
from tests.classroom.checks.taking import checked
from tests.classroom.reports.test_one_count import archive
from tests.classroom.reports.tries import made_secure, tried
from tests.markup import on_one_line


@pytest.fixture
def browser(teacher, as_teacher):
    return as_teacher(teacher)


@pytest.fixture
def pupils(school_class):
    return list(school_class.students.order_by("pk"))


@pytest.fixture
def path(school_class):
    return reverse("reports:class_comments", args=[school_class.pk])


def sheet(browser, pupil, **query):
    page = browser.get(reverse("reports:pupil_sheet", args=[pupil.pk]), query).text
    return on_one_line(strip_tags(re.search("<article.*</article>", page, re.DOTALL)[0]))


def ago(days):
    return timezone.now() - timedelta(days=days)


def fields_of(page):
    """As a browser would send them, untouched."""
    boxes = [box for _standing, box in page.context["rows"]]
    texts = {f"comment-{box.pupil_id}": box.text for box in boxes}
    return texts | {f"seen-{box.pupil_id}": box.seen for box in boxes}


def stored():
    return dict(Comment.objects.values_list("student", "text"))


def test_it_says_what_goes_well_and_one_goal_and_nothing_of_the_rest(browser, pupils):
    made_secure(pupils[0])
    tried(pupils[0], "+-++-", "roots")
    tried(pupils[0], "-" * 8, "distributing", mistake="distribute-first-only")
    tried(pupils[0], "-" * 30, "angles", made=ago(300))
    tried(pupils[1], "+++++", "percent")
    can, goal = sheet(browser, pupils[0]).split("The next goal")
    assert "35 maths problems" in can
    assert re.search("adding what belongs together ✓ Knows it well", can)
    assert "Multiply everything in a bracket" in goal
    assert "Multiplies only one term in the bracket" in goal
    assert "Multiply into the bracket" in goal
    for unsaid in ["times itself", "angle", "percent", "0 of", *(one.name for one in pupils[1:])]:
        assert escape(unsaid) not in can + goal


def test_a_pupil_with_little_or_nothing_is_not_marked_down(browser, pupils):
    tried(pupils[0], "+-++-")
    assert "Has made a start" in sheet(browser, pupils[0])
    tried(pupils[1], "--")
    assert "can do" not in sheet(browser, pupils[1])
    assert "The next goal" in sheet(browser, pupils[1])
    assert "no answers in Kortlek" in sheet(browser, pupils[2])
    assert "The next goal" not in sheet(browser, pupils[2])


@pytest.mark.parametrize(
    ("later", "said"),
    [
        ({}, "from 4 of 20 right at first, to 18 of 20 later"),
        ({"level": 3}, "from 4 of 20 right at first, to 18 of 20 later"),
        ({"level": 1}, "No clear change"),
        ({"kind": "chosen"}, "No clear change"),
        ({"deck": "two-letters"}, "No clear change"),
    ],
)
def test_easier_cards_are_no_improvement(later, said, browser, pupils):
    tried(pupils[0], "+----" * 4, made=ago(9), level=2)
    tried(pupils[0], "+++++++++-" * 2, **{"level": 2} | later)
    assert said in sheet(browser, pupils[0])


def test_a_start_with_nothing_right_gets_no_figure(browser, pupils):
    tried(pupils[0], "-" * 15, made=ago(9))
    tried(pupils[0], "+" * 15)
    assert "from a hard start, to 15 of 15 right" in sheet(browser, pupils[0])


def test_a_clear_gain_between_two_checks_is_told(browser, school_class, pupils):
    checked(school_class, {pupils[0]: "+--"}, {pupils[0]: "+" * 12})
    assert re.search("Short tests on .*from 1 of 12 right .* 12 of 12", sheet(browser, pupils[0]))


def test_the_language_is_the_chosen_one_or_else_the_classs(browser, school_class, pupils):
    school_class.language = "nb"
    school_class.save()
    assert "Fra læreren" in sheet(browser, pupils[0], **{"in": "xx"})
    assert "Från läraren" in sheet(browser, pupils[0], **{"in": "sv"})
    page = browser.get(reverse("reports:class_sheets", args=[school_class.pk])).text
    assert page.count("Fra læreren") == len(pupils)
    assert "Write comments" in page


def test_comments_are_saved_together_and_stay_text(browser, path, school_class, pupils):
    typed = {
        f"comment-{pupils[0].pk}": " <b>Bra</b>\r\n\r\n{{ 1 }}\0 ",
        f"comment-{pupils[1].pk}": "Ok",
    }
    answer = browser.post(path + "?in=sv", fields_of(browser.get(path)) | typed)
    assert answer.url == reverse("reports:class_sheets", args=[school_class.pk]) + "?in=sv"
    assert stored() == {pupils[0].pk: "<b>Bra</b>\n{{ 1 }}", pupils[1].pk: "Ok"}
    for page in (
        browser.get(answer.url).text,
        browser.get(path).text,
        archive(browser, pupils[0])[0],
    ):
        assert "&lt;b&gt;Bra&lt;/b&gt;" in page
    browser.post(path, fields_of(browser.get(path)) | {f"comment-{pupils[1].pk}": ""})
    assert list(stored()) == [pupils[0].pk]


def test_what_cannot_be_saved_comes_back_and_the_rest_is_saved(browser, path, school_class, pupils):
    texts = ["å" * 601, "1\n2\n3\n4\n5\n6", "Has just left", "å" * 600]
    fields = fields_of(browser.get(path))
    fields |= {f"comment-{pupil.pk}": text for pupil, text in zip(pupils, texts, strict=False)}
    take_out(school_class, pupils[2])
    page = browser.post(path, fields).text
    assert stored() == {pupils[3].pk: texts[3]}
    for shown in [*texts, "it has 601 characters", "5 paragraphs", "no longer in the class"]:
        assert shown in page


def test_two_teachers_undo_nothing_of_each_others(
    browser, path, school_class, pupils, other_teacher, as_teacher
):
    school_class.teachers.add(other_teacher)
    first, second, third = (f"comment-{pupil.pk}" for pupil in pupils[:3])
    opened = fields_of(browser.get(path))
    as_teacher(other_teacher).post(path, opened | {first: "Theirs", second: "Only theirs"})
    page = browser.post(path, opened | {first: "Mine", third: "Only mine"})
    assert sorted(stored().values()) == ["Only mine", "Only theirs", "Theirs"]
    assert re.search("Mine</textarea>.*Theirs", page.text, re.DOTALL)
    assert browser.post(path, fields_of(page)).status_code == 200

    replace = dict(re.findall(r'name="(replace-\d+)"\s+value="(\w+)"', page.text))
    assert browser.post(path, fields_of(page) | replace).status_code == 302
    assert sorted(stored().values()) == ["Mine", "Only mine", "Only theirs"]


@pytest.mark.parametrize("is_token_old", [False, True])
def test_an_expired_form_gives_even_a_short_comment_back(is_token_old, teacher, path, pupils):
    client = Client(enforce_csrf_checks=is_token_old)
    if is_token_old:
        client.force_login(teacher)
    answer = client.post(path, {f"comment-{pupils[0].pk}": "Bra!"})
    assert (answer.status_code, stored()) == (403, {})
    assert "Bra!</textarea>" in answer.text


def test_another_teachers_pupil_gets_no_comment(path, pupils, other_teacher, as_teacher):
    own = reverse("reports:class_comments", args=[other_teacher.classes.create(name="9C").pk])
    as_teacher(other_teacher).post(own, {f"comment-{pupils[0].pk}": "Not mine"})
    assert not stored()


def test_a_comment_goes_with_its_pupil_or_with_age(pupils):
    for pupil, days in zip(pupils, [1, 1, 800], strict=False):
        Comment.objects.create(student=pupil, text="Bra", written=ago(days))
    erasing.erase_pupil(pupils[0])
    retention.apply()
    assert list(stored()) == [pupils[1].pk]
    assert data_of(pupils[1])["pupil"]["comment"]["text"] == "Bra"
