"""Setting an assignment, the tick list and the printed sheets."""

from datetime import UTC, date, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from msgspec.structs import replace

from classroom.assignments import assigning, paper
from classroom.assignments.models import Assignment
from classroom.library import keeping
from classroom.play import lessons
from classroom.play.dealing import matches
from classroom.play.models import Evidence, Match, Setup
from classroom.roster.enrolment import create_class
from classroom.roster.models import Student
from games.cards.builtin import builtin_deck
from games.engine.model_pupil import ModelPupil
from games.learning.training import CARDS_IN_A_PRACTICE_ROUND
from games.registry import GAMES
from tests.classroom.assignments.working import SUMS, answer, assign, count_of, work_of
from tests.classroom.pages import fields_of
from tests.classroom.reports.tries import tried
from tests.played import play_and_store


@pytest.fixture
def browser(teacher, as_teacher):
    return as_teacher(teacher)


@pytest.fixture
def base(school_class):
    return f"/classes/{school_class.pk}/assignments/"


def page_of(assignment, rest=""):
    return f"/assignments/{assignment.pk}/{rest}"


def test_the_form_sets_one_that_keeps_its_cards(teacher, pupils, browser, base):
    stored = keeping.create(teacher, lambda: SUMS)
    page = browser.get(f"{base}new/?deck={stored.pk}&sections=teens&pupil={pupils[1].pk}")
    for _tap in range(2):
        browser.post(f"{base}new/", fields_of(page, "wanted"))
    assignment = Assignment.objects.get()
    assert (assignment.wanted, assignment.due) == (20, timezone.localdate() + timedelta(weeks=1))
    assert [one.student for one in assignment.assignees.all()] == [pupils[1]]
    stored.delete()
    cards = answer(pupils[1], assignment, "+").deal.cards
    assert {card.text.split("-")[1] for card in cards} == {"11"}


def test_the_same_terms_from_a_page_opened_later_set_another(browser, base):
    for _time in range(2):
        browser.post(f"{base}new/", fields_of(browser.get(f"{base}new/"), "wanted"))
    assert Assignment.objects.count() == 2


@pytest.mark.parametrize(
    ("wrong", "problem"),
    [({"due": "2020-01-01"}, "Choose a day from"), ({"pupils": "0"}, "has left the class")],
)
def test_a_mistake_is_named_and_the_rest_is_kept(browser, base, wrong, problem):
    fields = fields_of(browser.get(f"{base}new/"), "wanted") | {"wanted": "17"} | wrong
    page = browser.post(f"{base}new/", fields)
    assert problem in page.text
    assert fields_of(page, "wanted")["wanted"] == ["17"]


def test_a_class_has_room_for_so_many(school_class, browser, base, monkeypatch):
    monkeypatch.setattr(assigning, "MOST_NOT_YET_DUE", 1)
    assign(school_class, days=-1)
    assign(school_class)
    page = browser.post(f"{base}suggest/", {"skill": "minus-bracket"}, follow=True)
    assert "Delete one first" in page.text


@pytest.mark.parametrize(
    ("url", "host", "is_said"),
    [
        ("", "192.168.1.7:8000", True),
        ("", "ingrids-mac.local", True),
        ("http://10.0.0.5", "localhost", True),
        ("https://kortlek.example.org", "localhost", False),
    ],
)
def test_it_says_where_home_is_out_of_reach(browser, base, settings, url, host, is_said):
    settings.PUBLIC_URL, settings.ALLOWED_HOSTS, settings.TRUSTS_NETWORK = url, ["*"], True
    assert ("from home" in browser.get(f"{base}new/", headers={"Host": host}).text) == is_said


def test_the_tick_list(school_class, pupils, browser, base):
    assignment = assign(school_class, wanted=3)
    answer(pupils[0], assignment, "+-++")
    answer(pupils[1], assignment, "+x")
    for name, pupil in [("tick", 2), ("tick", 2), ("tick", 3), ("untick", 3)]:
        browser.post(page_of(assignment, "tick/"), {name: pupils[pupil].pk})
    page = browser.get(page_of(assignment))
    tick_list, summary = page.context["tick_list"], page.context["summary"]
    assert tick_list.counts == {"done": 2, "begun": 1, "not_begun": 4, "late": 0}
    assert (tick_list.right, tick_list.tries) == (summary.right, summary.tries) == (4, 6)
    assert "2 of 7" in browser.get(base).text
    listed = browser.get(page_of(assignment, f"tries/?pupil={pupils[1].pk}")).context["page"]
    assert [one.right for one in listed] == [False, True]
    Assignment.objects.update(due=timezone.localdate() - timedelta(days=1))
    assert browser.get(page_of(assignment)).context["tick_list"].counts["late"] == 6


@pytest.mark.parametrize(
    ("zone", "due", "midnight"),
    [
        # The days on which summer time begins and ends.
        ("Europe/Oslo", date(2027, 3, 28), datetime(2027, 3, 28, 22, tzinfo=UTC)),
        ("Europe/Oslo", date(2027, 10, 31), datetime(2027, 10, 31, 23, tzinfo=UTC)),
        ("Europe/Helsinki", date(2027, 10, 31), datetime(2027, 10, 31, 22, tzinfo=UTC)),
    ],
)
def test_late_begins_at_the_schools_midnight(teacher, school_class, pupil, zone, due, midnight):
    type(teacher).objects.update(time_zone=zone)
    assignment = assign(school_class, wanted=1)
    answer(pupil, assignment, "+")
    Assignment.objects.update(due=due)
    for made, is_late in [(midnight - timedelta(seconds=1), False), (midnight, True)]:
        Evidence.objects.update(made=made)
        assert work_of(pupil, assignment).is_late == is_late


def test_the_day_and_the_pupils_can_be_changed(school_class, pupils, browser):
    assignment = assign(school_class)
    answer(pupils[0], assignment, "++")
    url, later = page_of(assignment, "change/"), assignment.due + timedelta(days=2)
    fields = fields_of(browser.get(url), "due")
    browser.post(url, fields | {"due": str(later)})
    # From a page that was opened before that change.
    browser.post(url, fields | {"pupils": [pupils[1].pk]})
    assert [one.student for one in assignment.assignees.all()] == [pupils[1]]
    assert Assignment.objects.get().due == later
    assert not Match.objects.filter(ended=None)
    browser.post(url, fields_of(browser.get(url), "due") | {"pupils": []})
    assert (assignment.assignees.count(), count_of(pupils[0], assignment)) == (7, (2, 2))


def test_a_deleted_one_leaves_its_answers(school_class, pupil, browser):
    unused, used = assign(school_class, wanted=5), assign(school_class)
    answer(pupil, used, "+-")
    for assignment in (unused, used):
        browser.post(page_of(assignment, "delete/"))
    assert not Assignment.objects.exists()
    assert pupil.evidence.count() == 2
    assert list(Setup.objects.all()) == [used.setup]


def test_pupils_who_come_and_go(school_class, pupils, browser):
    coming, past = assign(school_class), assign(school_class, days=-1)
    assign(school_class, pupils=pupils[:1])
    answer(pupils[0], past, "+")
    newcomer = Student.objects.create(name="Bo Ny")
    school_class.students.add(newcomer)
    assert [one.assignment for one in newcomer.assigned.all()] == [coming]
    school_class.students.remove(*pupils[:2])
    works = browser.get(page_of(past)).context["tick_list"].works
    assert {work.pupil: work.is_late for work in works} == {
        pupils[0]: False,
        **dict.fromkeys(pupils[2:], True),
    }


def test_one_click_from_a_lesson_takes_the_section_that_went_wrong(school_class, browser, base):
    eights = GAMES["eights"]
    lesson = lessons.start(school_class, Setup.of(eights, eights.choose({}), SUMS), 2)
    assert browser.post(f"{base}suggest/", {"lesson": lesson.pk}).url == f"{base}new/"
    match = matches.open_table(lesson.setup, list(school_class.students.all()[:2]), lesson)
    play_and_store(match, ModelPupil(error=0))
    Evidence.objects.filter(text__regex="-2.$").update(right=False)
    for _tap in range(2):
        answered = browser.post(f"{base}suggest/", {"lesson": lesson.pk})
    assignment = Assignment.objects.get()
    assert answered.url == page_of(assignment)
    assert (assignment.setup.whole_deck, assignment.setup.sections) == (SUMS, ["twenties"])
    assert assignment.assignees.count() == 7


def test_one_click_from_the_report_takes_the_weakest_skill(school_class, pupil, browser, base):
    assert browser.post(f"{base}suggest/").url == f"{base}new/"
    by_hand = browser.post(f"{base}suggest/", {"pupil": pupil.pk}, follow=True)
    assert by_hand.context["form"]["pupils"].value() == [str(pupil.pk)]
    tried(pupil, "-------", "minus-bracket")
    browser.post(f"{base}suggest/", {"pupil": pupil.pk})
    assignment = Assignment.objects.get()
    assert (assignment.setup.heading.id, assignment.setup.sections) == ("linear", ["minus-bracket"])
    assert assignment.assignees.get().student == pupil


def test_sheets_differ_and_fit_each_level_and_stay_the_same(school_class, pupils, browser):
    Student.objects.filter(pk=pupils[0].pk).update(level=3)
    assignment = assign(school_class, wanted=12)
    sheets = paper.sheets_for(assignment)
    assert len({tuple(sheet.exercises) for sheet in sheets}) == 7
    for sheet in sheets:
        sums = [(*map(int, one.text.split("-")), int(one.simplest)) for one, _ in sheet.exercises]
        assert len({key for left, right, key in sums if left - right == key}) == 12
        assert {right % 10 for _left, right, _key in sums} == {3 if sheet.pupil.level else 1}
    answer(pupils[1], assignment, "-" * 8)
    assert paper.sheets_for(assignment) == sheets
    page = browser.get(page_of(assignment, "print/")).text
    assert [page.count(mark) for mark in ('class="exercises', "<math")] == [7, 2 * 7 * 12]
    assert browser.get(page_of(assignment, "print/?only=sheets")).text.count("<math") == 7 * 12


def test_a_sheet_of_quantities_names_the_unit(school_class, pupil):
    deck = builtin_deck("units")
    deck = replace(deck, values=deck.values[:3])
    [sheet] = paper.sheets_for(assign(school_class, 3, [pupil], deck))
    assert [one.simplest.endswith(f" {unit}") for one, unit in sheet.exercises] == [True] * 3


def test_a_sheet_of_straight_lines_says_what_to_write(school_class, pupil, browser):
    assignment = assign(school_class, 5, [pupil], builtin_deck("linear-functions"))
    assert "begins with y =" in browser.get(page_of(assignment, "print/")).text


def test_pages_cost_the_same_however_much_there_is(
    teacher, school_class, pupils, browser, base, as_pupil
):
    first, at_home = assign(school_class, wanted=20), as_pupil(pupils[0])
    # One round that has ended, and one that is open.
    answer(pupils[0], first, "+" * (CARDS_IN_A_PRACTICE_ROUND + 1))
    pages = [(browser, url) for url in (base, f"{base}new/", page_of(first))]
    pages += [(browser, page_of(first, rest)) for rest in ("print/", "change/", "tries/")]

    def costs():
        found = []
        for visitor, url in [*pages, (at_home, "/home/")]:
            with CaptureQueriesContext(connection) as queries:
                assert visitor.get(url).status_code == 200
            # The home page notes a pupil's presence only every few seconds.
            found.append(sum('SET "last_seen"' not in query["sql"] for query in queries))
        return found

    costs()
    few = costs()
    for number in range(9):
        assign(create_class(teacher, f"8{number}", ["Bo Ek", "Liv Aas"]))
        answer(pupils[0], assign(school_class, wanted=number + 1), "+")
    for pupil in pupils[1:]:
        answer(pupil, first, "+-")
    assert costs() == few
