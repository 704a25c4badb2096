"""Playing to a target."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.play import lessons, tables
from classroom.play.dashboard.board import Board
from classroom.play.dealing import due, matches, room
from classroom.play.log import move_log
from classroom.play.models import Match, Score, Seat
from classroom.play.results.standings import standings
from classroom.roster.models import Student
from games.eights.events import Called, Ended
from games.engine.log import Entry
from games.engine.players import Strength, places_by
from tests.classroom.play.playing import let_time_run_out, playing, store, table_of
from tests.tables import position_of, setup_for, wrong_answer


@pytest.fixture
def lesson(school_class, pupils):
    return lessons.start(school_class, setup_for(level="1", target="6"), table_size=4)


@pytest.fixture(autouse=True)
def no_look_at_the_result(monkeypatch):
    monkeypatch.setattr(room, "LOOK_AT_RESULT", timedelta())


def finish(match, points):
    """Each sitter gets the points given, or none. The server then deals what is due."""
    by_seat = tuple(points.get(matches.sitter_in(seat), 0) for seat in match.seats.all())
    ending = Entry(0, 0, (Called(0), Ended("out", places_by([-p for p in by_seat]), by_seat)))
    move_log.append([move_log.next_move(match.pk, position_of(match), ending, "tapped")])
    due.deal_due_matches()


def match_of(pupil):
    return pupil.seats.get(match__ended=None, left=False).match


def totals(match):
    return {matches.sitter_in(seat): seat.total for seat in match.seats.all()}


def places(match):
    sitters = [matches.sitter_in(seat) for seat in match.seats.all()]
    return {sitters[row.seat]: row.place for row in standings(match).rows}


def test_the_next_match_has_the_pupils_and_rules_of_the_table_as_it_is_then(lesson, pupils, tap):
    a, b, c, late = pupils[:4]
    first = table_of(lesson, [a, b, c])
    tap("move_pupil", late.pk, to=1, when="next")
    tap("move_pupil", c.pk, to="new")
    tables.set_own_setup(lesson.plans.get(number=1), setup_for(target="6", timer="20"))
    finish(first, {a: 2, c: 1})
    second = match_of(a)
    assert totals(second) == {a: 2, b: 0, late: 0}
    assert (second.number, second.deal.rules.turn_seconds) == (2, 20)
    tap("make_tables")
    assert totals(match_of(c))[c] == 1


@pytest.mark.parametrize("change", ["deal", "latecomer", "regroup", "rules", "practise"])
def test_points_last_through_a_new_deal(lesson, pupils, tap, change):
    a, b, c, late = pupils[:4]
    finish(table_of(lesson, [a, b, c]), {a: 2, b: 1})
    cut_short = match_of(a)
    if change == "latecomer":
        tap("move_pupil", late.pk, to=1, when="now")
    elif change == "rules":
        setup = setup_for(target="8")
        tables.apply_settings(lesson.school_class, setup, 2, "random", at_once=True)
    elif change == "regroup":
        tap("regroup")
    else:
        tap(change, 1, seen=cut_short.table_id)
        tap("make_tables")
    assert match_of(a) != cut_short
    assert [totals(match_of(pupil))[pupil] for pupil in (a, b, c)] == [2, 1, 0]


def test_a_pupil_who_is_moved_in_mid_match_takes_their_points_and_wins_no_more_there(
    lesson, pupils, tap
):
    a, b, c, d = pupils[:4]
    finish(table_of(lesson, [a, b, c]), {a: 5, b: 1})
    left_behind = match_of(a)
    table_of(lesson, [d], 2)
    tap("move_pupil", a.pk, to=2, when="now")
    finish(left_behind, {a: 2, b: 1})
    assert totals(match_of(a)) == {a: 5, d: 0}
    assert totals(match_of(b)) == {b: 2, c: 0}


def test_the_highest_total_wins_and_then_all_start_afresh(lesson, pupils, tap):
    a, b, c = pupils[:3]
    finish(table_of(lesson, [a, b, c]), {a: 5, b: 1})
    last = match_of(a)
    finish(last, {a: 1, c: 2})
    assert not playing(lesson)
    assert places(last) == {a: 1, c: 2, b: 3}
    assert {row.pupil: row.place for row in Board(lesson).tiles[0].rows} == {a: 1, c: 2, b: 3}
    tap("deal", 1, seen=last.table_id)
    assert (totals(match_of(a)), match_of(a).number) == ({a: 0, b: 0, c: 0}, 1)


@pytest.mark.parametrize("ending", ["end_table", "end_tables", "end_lesson"])
def test_when_the_teacher_ends_play_the_totals_decide(lesson, pupils, client, as_pupil, ending):
    a, b, c, d = pupils[:4]
    first = table_of(lesson, [a, b, c, d])
    finish(first, {a: 4, b: 4, c: 1, d: 1})
    unplayed = match_of(a)
    let_time_run_out(unplayed)
    route = [lesson.pk, 1] if ending == "end_table" else [lesson.pk]
    client.post(reverse(f"play:{ending}", args=route), {"seen": unplayed.table_id})
    due.deal_due_matches()

    assert not playing(lesson)
    assert places(unplayed) == {a: 1, b: 1, c: 3, d: 3}
    assert not standings(unplayed).plays_on
    assert not Seat.objects.filter(match=unplayed, kept__gt=0)
    page = client.get(f"/lessons/{lesson.pk}/results/").text.split(f'id="match-{unplayed.pk}"')[1]
    assert re.findall(r"<td>(\d)</td>", page) == ["1", "1", "3", "3"]
    # They were still looking at the first match's result.
    assert as_pupil(c).get(f"/table/{first.pk}/next/").json() == {"url": f"/table/{unplayed.pk}/"}


def test_the_results_tell_a_tables_matches_apart_by_when_they_began(lesson, pupils, client):
    started = timezone.localtime(table_of(lesson, pupils[:2]).started)
    assert f">{started:%H:%M}</time>" in client.get(f"/lessons/{lesson.pk}/results/").text


def test_play_that_is_ended_between_two_matches_is_not_dealt_to(lesson, pupils, tap, monkeypatch):
    a, b = pupils[:2]
    match = table_of(lesson, [a, b])
    with monkeypatch.context() as before_the_round:
        before_the_round.setattr(due, "deal_due_matches", lambda: None)
        finish(match, {b: 1})
    tap("end_tables")
    due.deal_due_matches()
    assert Match.objects.count() == 1
    assert (places(match), standings(match).plays_on) == ({b: 1, a: 2}, False)


def test_a_table_that_cannot_be_dealt_to_does_not_stop_the_others(lesson, pupils, caplog):
    first = table_of(lesson, pupils[:2])
    second = matches.open_table(lesson.setup, pupils[2:4], lesson, 2)
    damaged = setup_for(target="6")
    damaged.deck_json = "[{"
    tables.set_own_setup(lesson.plans.get(number=1), damaged)
    for match in first, second:
        finish(match, {})
    assert match_of(pupils[2]).number == 2
    assert "could not be dealt" in caplog.text


def test_another_game_starts_afresh(lesson, pupils):
    finish(table_of(lesson, pupils[:2]), {pupils[0]: 3})
    for setup in setup_for("nine-alike"), setup_for(target="6"):
        tables.apply_settings(lesson.school_class, setup, 4, "random", at_once=False)
    assert set(totals(match_of(pupils[0])).values()) == {0}


def test_bots_keep_their_points_too(lesson, pupils, tap):
    Student.objects.exclude(pk=pupils[0].pk).update(last_seen=None)
    tap("make_tables")
    finish(match_of(pupils[0]), {Strength.MEDIUM: 2, pupils[0]: 1})
    assert totals(match_of(pupils[0])) == {pupils[0]: 1, Strength.WEAK: 0, Strength.MEDIUM: 2}


def test_a_series_outside_lessons_goes_on_with_the_same_players(lesson, teacher):
    sitters = [teacher, Strength.WEAK, Strength.STRONG]
    finish(matches.open_table(lesson.setup, sitters), {teacher: 2, Strength.WEAK: 1})
    assert totals(match_of(teacher)) == dict(zip(sitters, [2, 1, 0], strict=True))


@pytest.mark.parametrize("game", ["eights", "nine-alike"])
def test_a_match_that_nobody_moved_in_counts_for_nothing(lesson, pupils, tap, client, game):
    match = matches.open_table(
        lessons.start(lesson.school_class, setup_for(game), 4).setup, pupils[:3], lesson
    )
    let_time_run_out(match)
    tap("end_tables")
    assert not Score.objects.exists()
    assert set(places(match).values()) == {None}
    assert "No match was played" in client.get(f"/lessons/{lesson.pk}/results/").text


def test_nobody_has_a_place_where_nobody_scored(lesson, pupils, tap):
    lesson = lessons.start(lesson.school_class, setup_for(penalty="none"), 4)
    store(table_of(lesson, pupils[:3]), wrong_answer)
    tap("end_tables")
    assert list(Score.objects.values_list("place", "points")) == [(None, 0)] * 3
    assert {row.place for row in Board(lesson).rows} == {None}
