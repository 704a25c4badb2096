"""A lesson that the teacher need not touch between its start and its end."""

import os
from datetime import timedelta
from functools import partial
from random import Random
from statistics import fmean

import msgspec
import pytest
from django.db.models import Q
from django.urls import reverse

from classroom.play import downtime, leaving, lessons, play_time, stand_ins, tables
from classroom.play.dashboard.board import Board
from classroom.play.dealing import grouping, matches
from classroom.play.log import days
from classroom.play.models import Match, Seat
from classroom.roster.enrolment import create_class
from games.engine.players import Strength
from games.registry import GAMES
from tests.classroom.play.playing import let_time_run_out, playing, store
from tests.classroom.play.random_lesson import RandomLesson
from tests.classroom.play.running import Running, finish
from tests.tables import position_of, setup_for, wrong_answer

LOOK, WAIT = 14, 12


@pytest.fixture
def pupils(school_class):
    return list(school_class.students.order_by("pk"))


@pytest.fixture
def start(monkeypatch, school_class):
    return partial(Running, monkeypatch, school_class)


@pytest.fixture
def run(start, pupils):
    """Two tables of three, and one pupil who has not come."""
    return start(pupils[:6])


@pytest.fixture
def lesson(run):
    return run.lesson


def test_a_finished_table_is_dealt_to_after_a_look_at_its_result(run, pupils):
    table, other = run.table_of(pupils[0]), Match.objects.exclude(seats__student=pupils[0]).get()
    run.finish(pupils[0])
    run.wait(10)
    assert not run.match_of(pupils[0])
    assert [tile.goes_on for tile in Board(run.lesson).tiles if not tile.is_playing] == [True]
    run.wait(4)
    assert run.table_of(pupils[0]) == table
    assert Match.objects.filter(ended=None).count() == 2
    assert Match.objects.filter(pk=other.pk, ended=None).exists()


def test_one_who_is_moved_to_a_table_that_plays_waits_where_there_is_work(run, pupils, as_pupil):
    moved, stayer, *_ = run.table_of(pupils[0])
    playing_on = run.lesson.plans.exclude(pupils=moved).get()
    tables.move(run.lesson, moved, playing_on, at_once=False)
    browsers = as_pupil(moved), as_pupil(stayer)

    def sent_to():
        return [one.get("/table/next/").json()["url"] for one in browsers]

    run.finish(moved)
    assert sent_to() == [None, None]
    run.wait(LOOK)
    assert sent_to() == ["/home/", f"/table/{run.match_of(stayer).pk}/"]
    run.finish(playing_on.pupils.exclude(pk=moved.pk)[0])
    run.wait(LOOK)
    assert len(run.table_of(moved)) == 4


@pytest.mark.parametrize("length", ["", "by-hand"])
def test_a_lesson_that_is_dealt_by_hand_waits_for_the_teacher(start, pupils, length):
    run = start(pupils[:3], length=length)
    run.finish(pupils[0])
    run.come(*pupils)
    run.wait(30, step=5)
    assert (playing(run.lesson), run.lesson.tables_end) == ({}, None)


def test_all_tables_end_together_and_time_can_be_added_afterwards(run, pupils, tap):
    run.skip(minutes=5)
    tap("pause")
    run.finish(pupils[0])
    run.wait(60, step=20)
    assert not run.match_of(pupils[0])
    tap("resume")
    run.wait(2)
    assert run.lesson.time_left == timedelta(minutes=15, seconds=-2)
    run.skip(minutes=14, seconds=14)
    run.finish(pupils[0])
    run.wait(42, step=6)
    assert len(playing(run.lesson)) == 1
    seen = play_time.mark_of(run.lesson)
    run.wait(30, step=6)
    assert not playing(run.lesson)
    assert run.lesson.time_played == timedelta(minutes=20)

    for _twice in range(2):
        tap("add_time", seen=seen)
    assert run.lesson.time_played + run.lesson.time_left == timedelta(minutes=25)
    run.wait(2)
    assert len(playing(run.lesson)) == 2


def test_play_that_is_ended_sooner_stays_ended_until_the_teacher_starts_again(run, pupils, tap):
    tap("end_tables")
    run.come(pupils[6])
    run.wait(30, step=5)
    assert not playing(run.lesson)
    tap("make_tables")
    assert (run.lesson.play_began, run.lesson.time_left) == (run.now, timedelta(minutes=20))


def test_the_clock_can_be_started_after_each_table_was_dealt_to(run, tap):
    tap("end_tables")
    for plan in run.lesson.plans.all():
        tables.deal(plan)
    tap("make_tables")
    assert (run.lesson.is_running, Match.objects.count()) == (True, 4)


def test_the_clock_goes_on_through_other_tables_games_and_lengths(run, pupils, tap, school_class):
    change = partial(tables.apply_settings, school_class, at_once=False)
    run.skip(minutes=4)
    tap("regroup")
    lesson = change(setup_for("nine-alike"), 3, "random", "20")
    assert lesson.time_left == timedelta(minutes=16)
    run.finish(pupils[0])
    run.wait(LOOK)
    assert run.match_of(pupils[0]).game is GAMES["nine-alike"]
    assert change(lesson.setup, 3, "random", "10").time_left == timedelta(minutes=6, seconds=-LOOK)
    assert change(lesson.setup, 3, "random", "2").time_left == timedelta(minutes=1)
    unlimited = change(lesson.setup, 3, "random", "no-limit")
    assert (unlimited.time_left, unlimited.is_running) == (None, True)


def test_a_lone_latecomer_plays_bots_until_a_table_can_take_them(run, pupils):
    late = pupils[6]
    run.come(late)
    run.wait(WAIT)
    assert run.table_of(late) == {late}
    assert not Board(run.lesson).in_need
    table = run.table_of(pupils[0])
    run.finish(pupils[0])
    run.wait(LOOK)
    assert run.table_of(late) == table | {late}
    assert run.lesson.plans.count() == 2


@pytest.mark.parametrize("seconds_between", [4, 20])
def test_latecomers_make_a_table_of_their_own(start, pupils, seconds_between):
    run = start(pupils[:3])
    for late in pupils[3:5]:
        run.come(late)
        run.wait(seconds_between)
    run.wait(4)
    assert run.table_of(pupils[3]) == set(pupils[3:5])
    assert run.lesson.plans.count() == 2


def test_a_full_table_is_split_for_a_lone_pupil(start, pupils):
    run = start(pupils[:5], size=5)
    run.come(pupils[5])
    run.wait(WAIT)
    run.finish(pupils[0])
    run.wait(LOOK)
    assert sorted(map(len, playing(run.lesson).values())) == [3, 3]


def test_pupils_who_are_kept_apart_are_not_gathered(start, pupils):
    run = start(pupils[:2])
    for other in (pupils[0], pupils[3]):
        grouping.keep_apart(pupils[2], other)
    run.come(*pupils[2:4])
    run.wait(WAIT)
    run.finish(pupils[0])
    run.wait(LOOK)
    assert run.table_of(pupils[2]) == {pupils[2]}
    assert run.table_of(pupils[3]) == {*pupils[:2], pupils[3]}


def test_what_the_teacher_has_decided_for_a_table_or_a_pupil_stands(start, pupils):
    run = start(pupils[:4], size=5)
    alone, practising, late = pupils[2:5]
    tables.set_own_setup(run.lesson.plans.get(), setup_for(timer="20"))
    tables.move(run.lesson, alone, None, at_once=True)
    leaving.send_away(run.lesson, [practising])
    run.come(late)
    run.finish(pupils[0], alone)
    run.wait(LOOK + WAIT)
    assert list(playing(run.lesson).values()).count(set(pupils[:2])) == 1
    assert run.match_of(pupils[0]).deal.rules.turn_seconds == 20
    assert [run.table_of(one) for one in (alone, practising, late)] == [{alone}, set(), {late}]
    tables.move(run.lesson, practising, run.lesson.plans.get(pupils=alone), at_once=False)
    run.finish(alone)
    run.wait(LOOK)
    assert run.table_of(alone) == {alone, practising}


def test_a_table_that_the_teacher_has_ended_waits_for_the_teacher(run, pupils):
    plan = run.lesson.plans.get(pupils=pupils[0])
    tables.end(plan)
    run.wait(30, step=5)
    assert not run.match_of(pupils[0])
    assert not any(tile.goes_on for tile in Board(run.lesson).tiles)
    tables.deal(plan)
    run.finish(pupils[0])
    run.wait(LOOK)
    assert run.match_of(pupils[0])


def test_ending_play_in_the_middle_of_a_shuffle_stops_the_deal(run, pupils, monkeypatch):
    shuffle = matches.shuffle
    run.finish(pupils[0])
    monkeypatch.setattr(
        matches, "shuffle", lambda *given: lessons.end_tables(run.lesson) or shuffle(*given)
    )
    run.wait(LOOK)
    assert (run.lesson.is_running, playing(run.lesson)) == (False, {})


@pytest.mark.parametrize(
    ("asleep", "paused", "left"), [(25, False, 18), (25, True, 18), (70, False, 0)]
)
def test_the_clock_stands_still_while_the_server_is_down(run, asleep, paused, left):
    run.skip(minutes=2)
    downtime.keep_time()
    if paused:
        lessons.pause(run.lesson)
    run.now += timedelta(minutes=asleep)
    downtime.keep_time()
    downtime.keep_time()
    run.lesson.refresh_from_db()
    assert (run.lesson.time_left or timedelta()) == timedelta(minutes=left)
    assert bool(playing(run.lesson)) == bool(left)
    assert run.lesson.time_played == timedelta(minutes=20 - left)


def test_a_lesson_with_the_date_ahead_does_not_stay_the_latest(run, pupils):
    for jump, tries in ((0, 1), (1000, 2), (-990, 3)):
        run.now += timedelta(days=jump)
        match = matches.open_table(run.lesson.setup, [pupils[6], Strength.WEAK])
        for _ in range(tries):
            store(match, wrong_answer, seat=0)
        finish(match)
    first, ahead, last = days.days_of(Q(student=pupils[6]))[pupils[6].pk]
    assert (last.date - first.date, ahead.date) == (timedelta(days=10), last.date)
    stored = pupils[6].days.order_by("day")
    assert msgspec.json.decode(stored[1].summary_json, type=days.DatedDay) == last != ahead


def test_a_pupil_who_has_gone_gets_a_bot_is_left_out_and_is_seated_on_returning(run, pupils):
    gone = pupils[0]
    others = run.table_of(gone) - {gone}
    run.wait(5, step=5)
    run.here.remove(gone)
    run.wait(40, step=5)
    assert not Seat.objects.filter(stand_in=True)
    run.wait(10, step=5)
    assert Seat.objects.get(stand_in=True).student == gone
    run.finish(gone)
    run.wait(LOOK + WAIT)
    assert others in playing(run.lesson).values()
    assert not run.match_of(gone)
    run.come(gone)
    run.wait(WAIT)
    assert run.match_of(gone)


def test_a_bot_takes_over_from_an_open_page_that_never_moves_and_keeps_the_seat(start, pupils):
    run = start(pupils[:2], preset="classic")
    match = run.match_of(pupils[0])
    run.wait(180, step=15)
    [seat] = match.seats.filter(stand_in=True)
    assert seat.number == match.game.start(match.deal).turn
    finish(match)
    run.wait(LOOK)
    again = run.match_of(pupils[0]).seats.get(stand_in=True)
    assert again.student == seat.student
    stand_ins.give_back(again)
    run.wait(20, step=10)
    assert not run.match_of(pupils[0]).seats.filter(stand_in=True)


@pytest.mark.parametrize("is_working", [True, False])
def test_a_missed_turn_costs_the_seat_only_of_one_who_does_nothing(start, pupils, is_working):
    run = start(pupils[:2])
    match = run.match_of(pupils[0])
    slow = position_of(match).state.turn
    let_time_run_out(match)
    run.skip(seconds=80)
    for seat in (slow, 1 - slow) if is_working else (1 - slow,):
        store(match, wrong_answer, seat=seat)
    run.wait(30, step=10)
    taken = match.seats.filter(stand_in=True).values_list("number", flat=True)
    assert list(taken) == ([] if is_working else [slow])


def test_a_table_where_all_miss_their_turns_keeps_its_seats(start, pupils):
    run = start(pupils[:2])
    for _turn in range(2):
        let_time_run_out(run.match_of(pupils[0]))
    run.wait(120, step=15)
    assert not Seat.objects.filter(stand_in=True)


@pytest.mark.parametrize("is_asleep", [True, False], ids=["server", "network"])
def test_tables_and_seats_are_kept_when_everyone_has_been_cut_off(run, pupils, is_asleep):
    before, everyone = playing(run.lesson), set(run.here)
    run.wait(2)
    run.finish(pupils[0])
    run.here.clear()
    if is_asleep:
        run.skip(minutes=3)
    else:
        run.skip(seconds=16)
        run.wait(120, step=10)
    for pupil in everyone:
        run.here.add(pupil)
        run.wait(1, step=1)
    run.wait(2)
    assert playing(run.lesson) == before
    assert not Seat.objects.filter(stand_in=True)


def test_a_series_goes_on_once_and_is_followed_by_another(start, pupils):
    run = start(pupils[:2], target="6")
    Seat.objects.update(kept=2)
    run.finish(pupils[0])
    run.wait(LOOK + 4)
    second = run.match_of(pupils[0])
    assert (second.number, {seat.total for seat in second.seats.all()}) == (2, {2})
    assert (Match.objects.count(), Match.objects.filter(next_is_due=True).count()) == (2, 0)
    second.seats.update(kept=6)
    finish(second)
    run.wait(LOOK)
    assert {seat.total for seat in run.match_of(pupils[0]).seats.all()} == {0}


def test_only_the_teachers_deals_keep_a_lesson_from_being_forgotten(start, pupils):
    run = start(pupils[:2], length="no-limit", target="6")
    for minutes, deal in (50, tables.deal), (50, None), (11, None):
        assert not run.lesson.ended
        run.skip(minutes=minutes)
        run.finish(pupils[0])
        if deal:
            deal(run.lesson.plans.get())
        run.wait(LOOK, step=7)
    assert run.lesson.ended


def test_a_pupil_of_two_classes_stays_in_the_later_lesson(run, pupils, teacher):
    other = create_class(teacher, "Extra", [])
    other.students.add(*pupils[:2])
    later = lessons.start(other, setup_for(), 2, length="20")
    tables.start(later)
    for _match in range(2):
        for match in Match.objects.filter(ended=None):
            finish(match)
        run.wait(LOOK + WAIT)
    assert playing(later) == {1: set(pupils[:2])}


def test_the_dashboard_and_the_pupils_page_say_what_is_going_on(run, pupils, client, as_pupil):
    def board():
        return client.get(reverse("play:lesson", args=[run.lesson.pk])).text

    assert "Add 5 minutes" in board()
    assert "The last minutes" not in board()
    assert "The class is playing" in as_pupil(pupils[6]).get("/home/").text
    run.skip(minutes=18)
    assert "The last minutes" in board()
    run.skip(minutes=2)
    run.run_tasks()
    for text in ("Play has ended", "Add 5 minutes", "Play for 20 minutes"):
        assert text in board()


@pytest.mark.parametrize("seed", range(int(os.environ.get("KORTLEK_TEST_LESSONS", "1"))))
def test_whatever_the_teacher_does_nobody_is_left_waiting(seed, start, pupils, client, caplog):
    chance, run = Random(seed), start(pupils[:5], length="no-limit")
    teacher = RandomLesson(run.lesson.school_class, [client], chance, "no-limit")
    teacher.play = lambda: run.finish(*chance.sample(pupils, 2))
    grouping.keep_apart(*pupils[:2])
    for _step in range(20):
        step = teacher.step()
        run.here ^= {chance.choice(pupils)} if chance.random() < 0.4 else set()
        run.come(*run.here)
        run.wait(40, step=8)
        if run.lesson.paused or not run.lesson.is_running:
            teacher.tap("resume")
            teacher.tap("make_tables")
            continue
        seated = [pupil for table in playing(run.lesson).values() for pupil in table]
        assert len(seated) == len(set(seated))
        moved_to_a_table_in_play = run.lesson.plans.filter(table__matches__ended=None)
        waiting = run.lesson.school_class.students.exclude(sits_out_of=run.lesson).exclude(
            plans__in=moved_to_a_table_in_play.exclude(table=None)
        )
        assert run.here & set(waiting) <= set(seated), step
    assert "could not be dealt" not in caplog.text


# A browser asks for its next table every 2 seconds, and then loads the page.
SECONDS_TO_ARRIVE = 3


@pytest.mark.parametrize("game", ["eights", "nine-alike"])
def test_a_pupil_is_without_a_match_for_under_a_tenth_of_the_lesson(game, teacher, monkeypatch):
    """28 pupils, of whom three come late and one leaves. `-s` prints the manual's figures."""
    names = [f"{first} {last}" for first in "ABCD" for last in "EFGHIJK"]
    school_class, chance = create_class(teacher, "9C", names), Random(1)
    pupils = list(school_class.students.order_by("pk"))
    comes = dict.fromkeys(pupils, 0) | dict(zip(pupils[:3], (45, 200, 500), strict=True))
    goes = dict.fromkeys(pupils, 1200) | {pupils[3]: 400}
    run = Running(monkeypatch, school_class, pupils[3:], GAMES[game].best_players, game=game)
    began, ends, seated = run.now, {}, set()

    for second in range(1201):
        run.now = began + timedelta(seconds=second)
        run.here = {pupil for pupil in pupils if comes[pupil] <= second < goes[pupil]}
        finished = [match for match, end in ends.items() if end == second]
        # With everyone in a match, the tasks have nothing to do.
        if not finished and second % 60 and {pupil.pk for pupil in run.here} <= seated:
            continue
        for match in Match.objects.filter(pk__in=finished, ended=None):
            finish(match)
        if finished or second % 6 == 0 or second in comes.values():
            run.hear()
        run.run_tasks()
        seats = Seat.objects.filter(match__ended=None, left=False)
        seated = set()
        for pupil, match in seats.values_list("student", "match"):
            seated.add(pupil)
            ends.setdefault(match, second + chance.randint(180, 360))

    assert not seated
    shares = []
    for pupil in pupils:
        in_a_match = set()
        for dealt, ended in pupil.seats.values_list("match__started", "match__ended"):
            first, last = ((moment - began).seconds for moment in (dealt, ended))
            in_a_match |= set(range(first + SECONDS_TO_ARRIVE, last))
        present = range(comes[pupil], goes[pupil])
        shares.append(fmean(second not in in_a_match for second in present))
    print(f"{game}: mean {fmean(shares):.1%}, worst {max(shares):.1%}")
    assert 0.02 < fmean(shares) < 0.1
