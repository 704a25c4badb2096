"""Features in combination. After each step, every page must agree with a count from the logs.

`KORTLEK_TEST_LESSONS=50` tries more seeds.
"""

import csv
import json
import os
import re
from collections import Counter
from datetime import timedelta
from functools import cache
from random import Random

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.play import lessons
from classroom.play.dashboard.following import LATEST_TRIES
from classroom.play.dealing import deals, due, grouping, room
from classroom.play.log import move_log
from classroom.play.log.tries import tries_in
from classroom.play.models import Match, Move, Seat
from classroom.play.results.standings import standings
from classroom.reports.progress.pupil_report import pupil_reports
from classroom.roster.models import Student
from tests.classroom.play.playing import store
from tests.classroom.play.random_lesson import RandomLesson
from tests.tables import position_of, wrong_answer

STEPS = 36


@pytest.mark.parametrize("seed", range(int(os.environ.get("KORTLEK_TEST_LESSONS", "2"))))
def test_a_lesson(seed, school_class, teacher, other_teacher, as_teacher, as_pupil, monkeypatch):
    chance = Random(seed)
    for module in (grouping, move_log, deals):
        monkeypatch.setattr(module, "SystemRandom", lambda: chance)
    monkeypatch.setattr(room, "LOOK_AT_RESULT", timedelta())
    school_class.teachers.add(other_teacher)
    pupils = list(school_class.students.order_by("pk"))
    browsers = {pupil: as_pupil(pupil) for pupil in pupils}
    Student.objects.filter(pk__in=[pupil.pk for pupil in pupils[5:]]).update(last_seen=None)
    dashboards = [as_teacher(teacher), as_teacher(other_teacher)]
    run, points = RandomLesson(school_class, dashboards, chance), PointsFromLogs()
    run.tap("make_tables")
    store(Match.objects.earliest("pk"), wrong_answer)
    points.follow([])

    for step in range(STEPS):
        print(step, run.step())
        points.follow(run.ended_play_at)
        check_the_next_deal()
        points.follow([])
        dashboard = chance.choice(dashboards)
        check_who_is_where(run.lesson, dashboard, browsers)
        check_the_tries(school_class, dashboard)
        check_the_latest_tries(run.lesson, dashboard, chance.choice(pupils))
    lessons.end(run.lesson)
    points.follow("all")
    check_the_tries(school_class, dashboards[0])
    assert any(wrong_tries().values()), "the lesson tried nothing"


def points_in(match):
    """By seat, or None where nobody moved."""
    return _points_in(match, match.ended)


@cache
def _points_in(match, _ended):
    if not match.moves.exclude(seat=None).exists():
        return None
    return list(position_of(match).result.points)


def wrong_tries():
    """By match and seat."""
    wrong, tried = Counter(), set()
    stored = Move.objects.exclude(token="").values_list("match", "seat", "events_json")
    for match, seat, events in stored:
        for event in json.loads(events):
            if event["is"] == "solved" and (match, seat, event["task"]) not in tried:
                tried.add((match, seat, event["task"]))
                wrong[match, seat] += not event["right"]
            wrong[match, seat] += event["is"] == "missed"
    return wrong


class PointsFromLogs:
    """Each pupil's points towards the target, by the rule book."""

    def __init__(self):
        self._points, self._brought, self._left = Counter(), {}, set()
        self._since = timezone.now().replace(year=2000)

    def follow(self, ended_play_at):
        ended = list(Match.objects.filter(ended__gt=self._since))
        dealt = list(Match.objects.filter(started__gt=self._since))
        happened = [(one.ended, self._end, one) for one in ended]
        if ended_play_at == "all":
            for _when, _end, match in happened:
                self._end(match)
            happened, self._points = [], Counter()
        happened += [(one.started, self._deal, one) for one in dealt]
        for _when, act, match in sorted(happened, key=lambda one: one[0]):
            act(match)
        for match in [] if ended_play_at == "all" else ended_play_at:
            assert not standings(match).plays_on
            for seat in match.seats.exclude(total=None):
                if not Seat.objects.filter(student=seat.student, match__gt=match.pk):
                    self._points[seat.student] = 0
        self._left = set(Seat.objects.filter(left=True))
        self._since = timezone.now()

    def _deal(self, match):
        for seat in match.seats.all():
            self._brought[seat] = seat.total
            if seat.student and match.game.id == "eights":
                assert seat.total == self._points[seat.student]

    def _end(self, match):
        points, shown = points_in(match), {row.seat: row for row in standings(match).rows}
        assert [shown[seat].points for seat in sorted(shown)] == (points or [None] * len(shown))
        if match.game.id != "eights":
            return
        totals = {
            seat: self._brought[seat] + (points[seat.number] if points else 0)
            for seat in match.seats.all()
            if not self._has_left(seat, match)
        }
        best = max(totals.values())
        for seat, total in totals.items():
            place = 1 + sum(other > total for other in totals.values()) if best else None
            assert (shown[seat.number].total, shown[seat.number].place) == (total, place)
            self._points[seat.student] = total if best < match.deal.rules.target else 0

    def _has_left(self, seat, match):
        since = Seat.objects.filter(match__gt=match.pk, match__started__lt=match.ended)
        return seat in self._left or (seat.student and since.filter(student=seat.student).exists())


def check_the_next_deal():
    """It has the pupils and the rules that the table was given."""
    wanted = [
        (plan, set(plan.pupils.exclude(last_seen=None)), plan.setup)
        for match in Match.objects.filter(next_is_due=True)
        if (plan := getattr(match.table, "plan", None))
    ]
    due.deal_due_matches()
    for plan, pupils, setup in wanted:
        if pupils:
            plan.refresh_from_db()
            dealt = plan.open_matches().get()
            assert {seat.student for seat in dealt.seats.exclude(student=None)} == pupils
            assert dealt.table.setup == setup


def check_who_is_where(lesson, dashboard, browsers):
    page = dashboard.get(f"/lessons/{lesson.pk}/").text
    here = list(lesson.school_class.students.exclude(last_seen=None))
    assert f"{len(here)} of " in page or "All tables are paused" in page
    shown = {}
    for row in re.findall(r'<li\s+class="\s*seat.*?</li>', page, re.DOTALL):
        at, cards = re.search(r'id="at-(\d+)-(\d+)"', row), re.search(r"data-figure>(\d+)", row)
        if at and cards:
            assert shown.setdefault(int(at[2]), (int(at[1]), int(cards[1])))[0] == int(at[1])
    taken = Seat.objects.filter(match__ended=None, left=False).select_related("match__table__setup")
    positions = {match: move_log.fold(match) for match in {seat.match for seat in taken}}
    for pupil in here:
        assert re.search(rf'id="(at-\d+|roll)-{pupil.pk}"', page)
        sent_to = browsers[pupil].get("/home/").headers.get("Location")
        assert bool(sent_to) == (pupil.pk in shown)
        if sent_to:
            [seat] = [one for one in taken if one.student_id == pupil.pk]
            position = positions[seat.match]
            figure = position.game.glance(position.state)[seat.number].figure
            assert sent_to == f"/table/{seat.match_id}/"
            assert shown[pupil.pk] == (seat.match.table.number, figure)


def check_the_latest_tries(lesson, dashboard, pupil):
    """On the pages that also count the matches under way."""
    seats = list(pupil.seats.select_related("match__table__setup").order_by("match_id"))
    if not (seats and pupil.classes.exists()):
        return
    history = dashboard.get(reverse("reports:moves", args=[seats[-1].pk])).context["history"]
    wrong = wrong_tries()[seats[-1].match_id, seats[-1].number]
    assert len(history.tries) - history.right_tries == wrong
    logged = [
        one.evidence.right
        for seat in seats
        for one in tries_in(seat.match)
        if one.seat.number == seat.number
    ]
    menu = dashboard.get(reverse("play:pupil_menu", args=[lesson.pk, pupil.pk]))
    assert [one.evidence.right for one in menu.context["tries"]] == logged[::-1][:LATEST_TRIES]


def check_the_tries(school_class, dashboard):
    pupils = list(school_class.students.all())
    seats = Seat.objects.filter(student__in=pupils).exclude(match__ended=None)
    wrong, points, by_seat = Counter(), Counter(), wrong_tries()
    for seat in seats.select_related("student", "match").defer("match__deal_json"):
        wrong[seat.student.name] += by_seat[seat.match_id, seat.number]
        points[seat.student.name] += (points_in(seat.match) or Counter())[seat.number]

    def sheet(name):
        answer = dashboard.get(f"/classes/{school_class.pk}/export/?format=csv&sheet={name}")
        rows = csv.DictReader(answer.getvalue().decode("utf-8-sig").splitlines(), delimiter=";")
        return [row for row in rows if row["Pupil"] in {pupil.name for pupil in pupils}]

    tries, scored = sheet("tries"), Counter()
    assert Counter(row["Pupil"] for row in tries if row["Right"] == "0") == wrong
    for row in sheet("scores"):
        scored[row["Pupil"]] += int(row["Points"] or 0)
    assert scored == points
    for report in pupil_reports(pupils):
        name, total = report.progress.pupil.name, report.progress.total
        assert total.tries == sum(row["Pupil"] == name for row in tries)
        assert total.tries - total.right == wrong[name]
        assert sum(game.points for game in report.scores) == points[name]
