"""The pupil's side."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from classroom.assignments import rounds
from classroom.assignments.models import Round
from classroom.play import lessons, tables
from classroom.play.conditions import conditions_of
from classroom.play.models import Match, Move, Setup
from classroom.practice import starting
from classroom.roster.enrolment import create_class
from games.messages import Refusal
from games.registry import GAMES
from tests.classroom.assignments.working import SUMS, answer, assign, count_of, work_of
from tests.classroom.pages import overlaps

HOME, WORK = "/home/", "/home/assignment/"


def start_lesson(school_class):
    eights = GAMES["eights"]
    return lessons.start(school_class, Setup.of(eights, eights.choose({}), SUMS), 4)


def test_only_first_tries_count_and_the_last_one_needed_ends_it(school_class, pupil, as_pupil):
    assignment, browser = assign(school_class, wanted=9), as_pupil(pupil)
    page = browser.get(HOME).text
    assert page.index("9 right by") < page.index("You are in!")
    answer(pupil, assignment, "++-x+")
    assert count_of(pupil, assignment) == (3, 5)
    assert "3 of 9" in browser.get(HOME).text
    last = answer(pupil, assignment, "++++++")
    assert Match.objects.get(pk=last.pk).ended
    assert (count_of(pupil, assignment), pupil.evidence.count()) == ((9, 11), 11)
    refused = browser.post(WORK, {"assignment": assignment.pk}, follow=True)
    assert "The assignment is done!" in refused.text
    assert Round.objects.count() == 2


def test_practice_and_other_assignments_leave_a_round_as_it_is(school_class, pupil, as_pupil):
    first, second = assign(school_class, 10), assign(school_class, 11)
    begun = answer(pupil, first, "+-")
    other = answer(pupil, second, "+++")
    starting.start(pupil, GAMES["practice"])
    browser = as_pupil(pupil)
    for assignment, match in [(first, begun), (second, other)]:
        assert browser.post(WORK, {"assignment": assignment.pk}).url == f"/table/{match.pk}/"
    assert (count_of(pupil, first), count_of(pupil, second)) == ((1, 2), (3, 3))
    assert "/table/next/?compulsory" in browser.get(f"/table/{begun.pk}/").text
    assert browser.get("/table/next/?compulsory").json() == {"url": None}


def test_a_lesson_pauses_a_round_and_its_deal_loses_no_answer(school_class, pupil, as_pupil):
    assignment = assign(school_class)
    as_pupil(pupil)
    begun, lesson = answer(pupil, assignment, "++-"), start_lesson(school_class)
    lessons.pause(lesson)
    assert conditions_of(begun).paused
    lessons.resume(lesson)
    tables.arrange(lesson, with_missing=False)
    tables.deal(lesson.plans.get())
    assert rounds.go_on(pupil, assignment.pk) == Match.objects.get(table__lesson=lesson).pk
    assert count_of(pupil, assignment) == (2, 3)
    lessons.end(lesson)
    assert answer(pupil, assignment, "+").deal.quota.right == 2
    assert count_of(pupil, assignment) == (3, 4)


def test_a_round_that_ends_while_it_is_counted_is_counted_once(school_class, pupil):
    assignment = assign(school_class)
    answer(pupil, assignment, "+-+")
    both = overlaps(
        lambda: count_of(pupil, assignment), lambda: lessons.end_matches(Match.objects.all())
    )
    assert {count for count, _ended in both} == {(2, 3)}


def test_two_taps_at_once_get_one_round(school_class, pupil):
    assignment = assign(school_class)

    def tap():
        return rounds.go_on(pupil, assignment.pk)

    for one, other in overlaps(tap, tap):
        assert one == other == Round.objects.get().match_id


def test_a_round_that_was_left_ends_after_an_hour(school_class, pupils):
    assignment = assign(school_class)
    left, _at_work = (answer(pupil, assignment, "+-") for pupil in pupils[:2])
    earlier = timezone.now() - timedelta(minutes=61)
    Match.objects.update(started=earlier)
    Move.objects.filter(match=left).update(stored=earlier)
    rounds.end_idle()
    assert [pupil.evidence.count() for pupil in pupils[:2]] == [2, 0]
    assert count_of(pupils[0], assignment) == (1, 2)


@pytest.mark.parametrize(("level", "own", "expected"), [("fitted", 0, 0), ("3", 1, 3)])
def test_cards_are_typed_at_the_level_and_new(school_class, pupil, level, own, expected):
    pupil.level = own
    assignment = assign(school_class, level=level)
    answer(pupil, assignment, "-" * 16)
    tries = list(pupil.evidence.values_list("text", "level", "kind"))
    assert len(set(tries)) == 16
    assert {one[1:] for one in tries} == {(expected, "typed")}
    assert not work_of(pupil, assignment).tally.right


def test_closed_practice_and_its_limit_do_not_stop_an_assignment(school_class, pupil, monkeypatch):
    assignment = assign(school_class)
    type(school_class).objects.update(practice_closed=True)
    monkeypatch.setattr(starting, "MOST_IN_AN_HOUR", 0)
    monkeypatch.setattr(rounds, "MOST_ROUNDS_IN_AN_HOUR", 1)
    answer(pupil, assignment, "+" * 8)
    with pytest.raises(Refusal, match="Take a break"):
        rounds.go_on(pupil, assignment.pk)


def test_it_is_only_for_its_pupils_while_they_are_in_the_class(teacher, school_class, pupils):
    assignment, (chosen, other) = assign(school_class, pupils=pupils[:1]), pupils[:2]
    assert [len(rounds.on_home_page(one)) for one in (chosen, other)] == [1, 0]
    chosen.classes.set([create_class(teacher, "9C", [])])
    for pupil in (chosen, other):
        with pytest.raises(Refusal, match="any more"):
            rounds.go_on(pupil, assignment.pk)


def test_the_poll_asks_nothing_about_assignments(school_class, pupil, as_pupil):
    assign(school_class)
    browser = as_pupil(pupil)
    with CaptureQueriesContext(connection) as queries:
        assert "You are in!" in browser.get(HOME, headers={"HX-Request": "true"}).text
    assert not [query for query in queries if "assignments_" in query["sql"]]
