"""The class goal and the race, as the projector shows them."""

import re
from collections import Counter

import pytest
from django.urls import reverse
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from classroom.play import lessons, tables
from classroom.play.conditions import conditions_of
from classroom.play.goal import race, sizing, teams
from classroom.play.goal.counting import Sitting
from classroom.play.goal.sizing import USUAL_PACE, Play
from classroom.play.goal.teams import teams_in
from classroom.play.models import Seat
from classroom.privacy.erasing import erase_pupil
from classroom.roster.models import Student
from tests.classroom.conftest import NAMES
from tests.classroom.play.answering import answer, seat_of
from tests.tables import setup_for

POLL = {"HX-Request": "true"}


def after(minutes, pace=USUAL_PACE, pupils=28, length=20):
    right = round(minutes * pace * pupils)
    return Play(right, pupils, length, length - minutes, pace * pupils)


@pytest.mark.parametrize("pupils", [4, 14, 32])
@pytest.mark.parametrize("length", [10, 20, 40])
def test_a_class_at_its_own_pace_gets_there_near_the_end(pupils, length):
    goal = sizing.first_goal(after(0, 3, pupils, length), 3)
    stars = [
        sizing.revised(goal, after(share * length, 3, pupils, length)).stars for share in (0.8, 0.9)
    ]
    assert stars == [0, 1]


def test_latecomers_and_added_time_raise_the_goal_only_at_first():
    goal = sizing.first_goal(after(0, pupils=10), USUAL_PACE)
    early, late = after(0.3), after(3)
    assert sizing.revised(goal, early).targets[0] > 2.5 * goal.targets[0]
    assert sizing.revised(goal, late).targets == goal.targets
    assert sizing.revised(goal, after(15, pupils=10, length=25)).targets == goal.targets


def test_a_shortened_lesson_gets_a_goal_that_can_be_reached():
    goal = sizing.revised(sizing.first_goal(after(0), USUAL_PACE), after(5, length=10))
    assert after(8).right < goal.targets[0] < after(10).right
    reached = sizing.revised(goal, after(10, length=30))
    assert sizing.revised(reached, after(10, length=11)).targets[1] < reached.targets[1]


@given(st.lists(st.tuples(st.integers(0, 150), st.integers(0, 9), st.none() | st.integers(0, 40))))
def test_nothing_runs_backwards(changes):
    right, pupils, goal = 0, 4, sizing.first_goal(after(0, pupils=4), USUAL_PACE)
    for more, come, left in changes:
        before = goal.share(right), goal.stars
        right, pupils = right + more, pupils + come
        goal = sizing.revised(goal, Play(right, pupils, left and left + 5, left, more))
        assert goal.share(right) >= before[0]
        assert goal.stars >= before[1]
        assert right < goal.targets[-1]


@pytest.fixture
def lesson(school_class, pupils):
    return lessons.start(school_class, setup_for(level="1"), 4, length="20")


@pytest.fixture
def wall(client):
    def look(lesson):
        page = client.get(reverse("play:join", args=[lesson.pk]))
        page.stage, page.progress = page.context["stage"], page.context.get("progress")
        assert page.stage == "joining" or not any(name[:4] in page.text for name in NAMES)
        return page

    return look


@pytest.mark.parametrize("game", ["eights", "nine-alike"])
def test_the_wall_goes_from_joining_to_the_goal_to_the_end(school_class, pupils, wall, game):
    lesson = lessons.start(school_class, setup_for(game, level="1"), 4, length="20")
    assert wall(lesson).stage == "joining"
    tables.start(lesson)
    page = wall(lesson)
    assert (page.stage, page.progress.right, page.progress.target) == ("playing", 0, 300)
    assert 'class="qr"' in page.text
    assert 1_190_000 < page.context["ms_left"] <= 1_200_000

    answer(pupils[0], "+-+")
    answer(pupils[1], "++", token="")
    assert wall(lesson).progress.right == 2
    tables.regroup(lesson)
    answer(pupils[2], "+")
    assert wall(lesson).progress.right == 3
    lessons.pause(lesson)
    assert "Paused" in wall(lesson).text

    for end in (lessons.end_tables, lessons.end):
        end(lesson)
        page = wall(lesson)
        assert (page.stage, page.progress.right, page.progress.stars) == ("over", 3, 0)


def test_a_poll_is_answered_only_with_news(lesson, pupils, client, django_assert_max_num_queries):
    tables.start(lesson)
    lessons.pause(lesson)
    path = reverse("play:join", args=[lesson.pk])
    seen = POLL | {"Kortlek-Seen": re.search(r'Seen": "(\w+)', client.get(path).text)[1]}
    with django_assert_max_num_queries(10):
        assert client.get(path, headers=seen).status_code == 204
    answer(pupils[0], "+")
    assert 'data-right="1"' in client.get(path, headers=seen).text


def test_a_reached_goal_stays_reached_and_leads_to_a_star(lesson, pupils, wall):
    Student.objects.filter(pk__gt=pupils[1].pk).update(last_seen=None)
    lessons.end_tables_after(lesson, 1)
    tables.start(lesson, with_missing=True)
    assert wall(lesson).progress.target == 5
    answer(pupils[0], "++++++")
    assert "4 more to the next star" in wall(lesson).text
    lessons.end_tables_after(lesson, 30)
    erase_pupil(pupils[0])
    page = wall(lesson)
    assert (page.progress.stars, page.progress.share) == (1, 1)
    assert "Goal reached!" in page.text


def test_the_goal_follows_the_classs_earlier_pace(lesson, pupils, wall):
    tables.start(lesson)
    usual = wall(lesson).progress.target
    answer(pupils[0], "+++", ms=60_000)
    lessons.end(lesson)
    tables.start(following := lessons.repeat(lesson))
    assert wall(following).progress.target < 0.8 * usual


def test_classic_has_the_time_and_the_address_but_no_goal(school_class, pupils, wall):
    lesson = lessons.start(school_class, setup_for(preset="classic"), 4, length="20")
    tables.start(lesson)
    page = wall(lesson)
    assert page.progress is None
    assert 'role="timer"' in page.text


def test_a_pupil_who_has_left_the_class_makes_no_poll_disturb_the_tables(
    lesson, pupils, tap, wall, monkeypatch
):
    tables.start(lesson)
    answer(pupils[0], "+")
    lesson.school_class.students.remove(pupils[0])
    tap("divide", teams="2")
    told = []
    monkeypatch.setattr(teams, "announce_change", told.append)
    assert len(wall(lesson).progress.lanes) == 2
    assert not told


def test_a_small_team_is_as_quick_and_a_latecomer_sets_none_back(lesson, pupils, tap, wall):
    late = pupils.pop()
    Student.objects.filter(pk=late.pk).update(last_seen=None)
    tap("divide", teams="2")
    lesson.team_members.update(team=0)
    lesson.team_members.filter(student__in=[*pupils[:2], late]).update(team=1)
    tables.start(lesson)
    for pupil in pupils:
        answer(pupil, "+")

    def scores():
        return [lane.score for lane in wall(lesson).progress.lanes]

    assert scores() == [1, 1]
    Student.objects.update(last_seen=timezone.now())
    tables.regroup(lesson)
    assert scores() == [1, 1]
    answer(late, "+++")
    Seat.objects.filter(pk__in=[seat_of(one).pk for one in pupils[2:4]]).update(stand_in=True)
    answer(pupils[4], "+")
    assert scores() == [1.5, 2]

    lessons.end_tables(lesson)
    assert "The Owls" in wall(lesson).text
    assert "Foxes" not in wall(lesson).text


def test_teams_are_even_last_through_deals_and_reach_the_tables(lesson, pupils, tap, wall):
    Student.objects.filter(pk=pupils[0].pk).update(last_seen=None)
    tap("divide", teams="3")
    teams = teams_in(lesson)
    assert sorted(Counter(teams[pupil.pk] for pupil in pupils[1:]).values()) == [2, 2, 2]
    tables.start(lesson)
    tap("divide", teams="3")
    lesson.team_members.filter(student=pupils[0]).delete()
    Student.objects.update(last_seen=timezone.now())
    tables.regroup(lesson)
    wall(lesson)
    now = teams_in(lesson)
    assert now == teams | {pupils[0].pk: now[pupils[0].pk]}
    seat = seat_of(pupils[0])
    assert conditions_of(seat.match).teams[seat.number] == now[pupils[0].pk]

    assert "too few pupils" in tap("divide", teams="4")
    assert "Choose a number" in tap("divide", teams="1")
    assert teams_in(lesson) == now
    tap("divide", teams="0")
    assert not wall(lesson).progress.lanes


def test_a_lead_still_shows_far_past_the_goal():
    now = timezone.now()
    sittings = [Sitting(pupil, now, None, (now,) * pupil, False) for pupil in (30, 60)]
    behind, leader = race.lanes(sittings, {30: 0, 60: 1}, goal_each=10)
    assert leader.share == pytest.approx(2 * behind.share)
    assert race.AT_THE_GOAL < leader.share < 1


def test_the_goal_rests_while_the_class_plays_classic(lesson, pupils, wall):
    tables.start(lesson)
    answer(pupils[0], "+++")
    assert wall(lesson).progress.right == 3
    lesson.setup = setup_for(preset="classic")
    lesson.setup.save()
    lesson.save()
    tables.regroup(lesson)
    assert wall(lesson).progress is None
    lessons.end_tables(lesson)
    assert wall(lesson).progress.right == 3
