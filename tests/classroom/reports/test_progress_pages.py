"""Who reaches each report, and what its buttons do."""

import re
from random import Random

import pytest
from django.urls import reverse
from django.utils.html import escape

from classroom.play.log.learning import Histories
from classroom.play.models import Lesson, Match
from classroom.ui.templatetags.maths import maths
from games.cards.builtin import builtin_deck
from games.engine.dealing import Forms
from games.engine.players import Player
from games.kinds import EXPRESSIONS
from games.kinds.books import MISTAKES
from games.learning.diagnosis import faulty_step
from games.learning.evidence import skills_of
from tests.classroom.reports.tries import made_secure, tried
from tests.markup import on_one_line

PAGES = ["class", "class_sheets", "class_export", "pupil", "pupil_sheet", "pupil_export"]


@pytest.fixture
def pupils(school_class):
    return list(school_class.students.order_by("pk"))


@pytest.fixture
def in_need(school_class, pupils):
    """Three miss the minus before a bracket, two of them distributing too, and two roots."""
    for pupil in pupils[:3]:
        tried(pupil, "-----", skills="minus-bracket")
    for pupil in pupils[:2]:
        tried(pupil, "-----", skills="distributing roots")
    for pupil in pupils[3:]:
        tried(pupil, "+++++", skills="minus-bracket like-terms")
    return reverse("reports:needed_lesson", args=[school_class.pk])


def path_of(page, school_class, pupil):
    return reverse(f"reports:{page}", args=[(school_class if "class" in page else pupil).pk])


@pytest.mark.parametrize("page", PAGES)
def test_only_the_classs_teachers_get_in(
    page, client, teacher, other_teacher, school_class, pupils, as_teacher, as_pupil
):
    path = path_of(page, school_class, pupils[0])
    assert as_teacher(teacher).get(path).status_code == 200
    assert as_teacher(other_teacher).get(path).status_code == 404
    for visitor in (client, as_pupil(pupils[0])):
        assert visitor.get(path).url.startswith(reverse("accounts:sign_in"))
    school_class.teachers.add(other_teacher)
    assert as_teacher(other_teacher).get(path).status_code == 200


@pytest.mark.parametrize("page", PAGES[:3])
def test_a_class_without_pupils_has_its_pages(page, teacher, as_teacher):
    empty = teacher.classes.create(name="9C")
    assert as_teacher(teacher).get(path_of(page, empty, None)).status_code == 200


@pytest.mark.parametrize("page", ["class", "class_sheets", "pupil", "pupil_export"])
def test_a_name_stays_text(page, teacher, school_class, pupils, as_teacher):
    pupils[0].name = "<b>Åke</b>"
    pupils[0].save()
    tried(pupils[0], "--", mistake="sum-as-power")
    shown = as_teacher(teacher).get(path_of(page, school_class, pupils[0])).text
    assert "&lt;b&gt;Åke" in shown
    assert "<b>Åke" not in shown


def test_the_heat_map_says_each_stage_in_words(teacher, school_class, pupils, as_teacher):
    made_secure(pupils[0])
    tried(pupils[0], "+", "distributing")
    path = path_of("class", school_class, None)
    shown = as_teacher(teacher).get(path, {"topic": "linear"}).text
    assert 'aria-label="Secure, 22 tries"' in shown
    assert 'aria-label="Too few tries, 1 try"' in shown


@pytest.mark.parametrize("page", ["class", "pupil", "pupil_moves"])
def test_a_mistake_is_shown_as_the_pupil_wrote_it(page, teacher, school_class, pupils, as_teacher):
    slip = {"answer": "2/12", "taken_for": "1/6", "mistake": "scale-both"}
    tried(pupils[0], "------", "multiplying-fractions", **slip)
    tried(pupils[0], "-", "multiplying-fractions", text="1/6*2", **slip)
    tried(pupils[0], "-", "multiplying-fractions", text="1/7*2", kind="chosen", **slip)
    path = path_of(page, school_class, pupils[0])
    shown = as_teacher(teacher).get(path, {"mistake": "scale-both"}).text
    parts = ["1/6*2", "2/12", faulty_step("1/6*2", "2/12", "scale-both", EXPRESSIONS).after, "1/3"]
    assert re.search(".*".join(re.escape(maths(part)) for part in parts), shown, re.DOTALL)
    assert escape(MISTAKES["scale-both"].remedy) in shown


def test_a_pupil_sees_their_own_progress_and_nobody_elses(in_need, pupils, as_pupil):
    made_secure(pupils[2], "percent")
    client = as_pupil(pupils[2])
    shown = client.get(reverse("reports:own")).text
    assert "Practise next: A minus before a bracket" in shown
    assert shown.index("You are secure in") < shown.index("Percent")
    assert 'name="skill" value="minus-bracket">Start practising' in on_one_line(shown)
    assert "Square roots" not in shown
    assert not any(other.name in shown for other in pupils if other != pupils[2])


def test_the_own_page_is_for_pupils(client, teacher, as_teacher):
    for visitor in (client, as_teacher(teacher)):
        assert visitor.get(reverse("reports:own")).url == reverse("roster:log_in")


def test_closed_practice_is_not_offered(in_need, school_class, pupils, as_pupil):
    school_class.practice_closed = True
    school_class.save()
    assert 'name="skill"' not in as_pupil(pupils[0]).get(reverse("reports:own")).text


def seated(lesson):
    return {frozenset(plan.pupils.all()) for plan in lesson.plans.all()}


def test_one_click_makes_a_lesson_deck_and_tables(in_need, teacher, pupils, as_teacher):
    tried(pupils[3], "-----")
    answer = as_teacher(teacher).post(in_need)
    lesson = Lesson.objects.get()
    assert answer.url == reverse("play:lesson", args=[lesson.pk])
    assert seated(lesson) == {frozenset(pupils[:4]), frozenset(pupils[4:])}

    def forms(deck):
        return {form.text for value in deck.values for form in value.forms}

    kept, whole = forms(lesson.setup.deck), forms(builtin_deck("linear"))
    assert kept < whole
    assert {"minus-bracket"} < {skill for text in kept for skill in skills_of(text, EXPRESSIONS)}


def test_the_deck_loses_cards_that_the_class_does_not_need(
    school_class, teacher, pupils, as_teacher
):
    tried(pupils[0], "-----", skills="minus-bracket")
    as_teacher(teacher).post(reverse("reports:needed_lesson", args=[school_class.pk]))
    for value in Lesson.objects.get().setup.deck.values:
        assert {form.section for form in value.forms} == {"minus-bracket"}


def test_a_pupil_at_the_lowest_level_is_dealt_the_skill_that_the_lesson_is_on(
    school_class, teacher, pupils, as_teacher
):
    tried(pupils[0], "-----", skills="minus-bracket")
    tried(pupils[0], "--", skills="like-terms")
    as_teacher(teacher).post(reverse("reports:needed_lesson", args=[school_class.pk]))
    setup = Lesson.objects.get().setup
    dealt = Forms(setup.deck, setup.chosen, Random(0)).dealt_to(Player(level=1), 4)
    forms = [text for _simplest, *others in dealt for text in others]
    assert sum("minus-bracket" in skills_of(text, EXPRESSIONS) for text in forms) > len(forms) / 2


@pytest.mark.parametrize("marks", ["--", "+-+-+-"])
def test_what_goes_wrong_comes_before_what_was_always_right(
    marks, school_class, teacher, pupils, as_teacher, as_pupil
):
    """Five matched cards do not prove mastery, but they are no need either."""
    for pupil in pupils:
        tried(pupil, "+++++", skills="percent", kind="matched")
    tried(pupils[0], "+", skills="roots", kind="matched")
    for pupil in pupils[:2]:
        tried(pupil, marks, skills="minus-bracket", mistake="minus-bracket")
    page = as_teacher(teacher).get(path_of("class", school_class, None))
    assert [need.skill.id for need in page.context["report"].needs] == ["minus-bracket"]
    assert "Goes wrong for 2 of 2" in page.text
    own = as_pupil(pupils[0]).get(reverse("reports:own")).text
    assert "Practise next: A minus before a bracket" in own
    assert Histories().skill_to_practise(pupils[0]) == "minus-bracket"
    as_teacher(teacher).post(reverse("reports:needed_lesson", args=[school_class.pk]))
    assert Lesson.objects.get().setup.deck.id == "linear"


def test_neither_one_who_guesses_nor_scattered_slips_outweigh_a_common_mistake(
    school_class, teacher, pupils, as_teacher
):
    tried(pupils[6], "-" * 40, skills="roots")
    for pupil in pupils:
        tried(pupil, "+++-+++", skills="percent", kind="matched")
    for pupil in pupils[:2]:
        tried(pupil, "-+--", skills="minus-bracket", mistake="minus-bracket")
    page = as_teacher(teacher).get(path_of("class", school_class, None))
    assert [need.skill.id for need in page.context["report"].needs] == ["minus-bracket"]


@pytest.mark.parametrize(("present", "placed"), [(3, 7), (4, 4)])
def test_the_absent_get_no_table_once_most_are_in(
    present, placed, in_need, teacher, pupils, as_teacher, as_pupil
):
    for pupil in pupils[:present]:
        as_pupil(pupil)
    as_teacher(teacher).post(in_need)
    assert set().union(*seated(Lesson.objects.get())) == set(pupils[:placed])


def test_a_second_click_changes_nothing(in_need, teacher, as_teacher):
    client = as_teacher(teacher)
    first = client.post(in_need).url
    before = Lesson.objects.get()
    tables = seated(before), Match.objects.count()
    assert client.post(in_need).url == first
    assert Lesson.objects.get().setup_id == before.setup_id
    assert (seated(before), Match.objects.count()) == tables


def test_only_the_classs_teachers_start_it(
    in_need, client, other_teacher, school_class, pupils, as_teacher, as_pupil
):
    assert as_teacher(other_teacher).post(in_need).status_code == 404
    for visitor in (client, as_pupil(pupils[0])):
        assert visitor.post(in_need).url.startswith(reverse("accounts:sign_in"))
    school_class.teachers.add(other_teacher)
    assert as_teacher(other_teacher).get(in_need).status_code == 405
    assert not Lesson.objects.exists()
    as_teacher(other_teacher).post(in_need)
    assert Lesson.objects.exists()


@pytest.mark.parametrize(("archived", "why"), [(False, "No skill stands out"), (True, "archive")])
def test_a_lesson_that_cannot_be_made_says_why(archived, why, teacher, as_teacher):
    new = teacher.classes.create(name="9C", archived=archived)
    answer = as_teacher(teacher).post(reverse("reports:needed_lesson", args=[new.pk]), follow=True)
    assert why in str(*answer.context["messages"])
    assert not Lesson.objects.exists()
