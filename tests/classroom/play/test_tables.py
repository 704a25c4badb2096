"""Making tables and changing them, by the dashboard's buttons."""

from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.utils import timezone

from classroom.play import lessons, tables
from classroom.play.attendance import attendance_at
from classroom.play.conditions import conditions_of
from classroom.play.dashboard.board import Board
from classroom.play.dealing import matches, shuffling, warm_caches
from classroom.play.models import Lesson, Match
from classroom.play.results.standings import names_in
from classroom.privacy.erasing import erase_pupil
from classroom.roster import enrolment
from classroom.roster.models import Student
from games.engine.players import Strength
from games.messages import Refusal
from tests.classroom.pages import fields_of
from tests.classroom.play.playing import playing, table_of
from tests.tables import position_of, seat_a_class, setup_for


def set_last_seen(pupil, when):
    Student.objects.filter(pk=pupil.pk).update(last_seen=when)


def test_one_tap_seats_those_who_are_here_and_a_latecomer_gets_bots(lesson, pupils, tap):
    late = pupils.pop()
    set_last_seen(late, None)
    tap("make_tables")
    assert set().union(*playing(lesson).values()) == set(pupils)
    assert "Nobody is waiting" in tap("make_tables")

    set_last_seen(late, late.last_seen)
    assert [(row.pupil, row.need.kind) for row in Board(lesson).in_need] == [(late, "waiting")]
    tap("make_tables")
    assert playing(lesson)[3] == {late}
    assert late.seats.get().match.seats.exclude(bot_strength="").count() == 2


def test_the_missing_can_be_dealt_in_too(lesson, pupils, tap):
    Student.objects.update(last_seen=None)
    tap("make_tables", everyone="yes")
    assert set().union(*playing(lesson).values()) == set(pupils)


@pytest.mark.parametrize(("grouping", "levels"), [("alike", [{1}, {3}]), ("mixed", [{1, 3}] * 2)])
def test_tables_follow_the_levels(lesson, pupils, tap, grouping, levels):
    Lesson.objects.update(grouping=grouping)
    for pupil, level in zip(pupils, [3, 1, 1, 3, 1, 3, 1], strict=True):
        tap("fit_pupil", pupil.pk, level=level, time=100)
    tap("arrange")
    found = [{pupil.level for pupil in plan.pupils.all()} for plan in lesson.plans.all()]
    assert sorted(found, key=min) == levels


def test_two_are_kept_apart_until_the_teacher_lets_them_meet(lesson, pupils, tap):
    one, other = pupils[:2]
    assert "May sit together" in tap("keep_apart", other.pk, other=one.pk)
    for _ in range(15):
        tap("regroup")
        assert one.plans.get() != other.plans.get()
    tap("move_pupil", one.pk, to=other.plans.get().number)
    assert sum(tile.has_clash for tile in Board(lesson).tiles) == 1
    tap("keep_apart", one.pk, other=other.pk, together="yes")
    assert not any(tile.has_clash for tile in Board(lesson).tiles)


def test_tables_are_dealt_as_they_were_arranged(lesson, pupils, tap):
    tap("arrange")
    tap("move_pupil", pupils[0].pk, to="new")
    tap("move_pupil", pupils[1].pk, to=3)
    assert not Match.objects.exists()
    tap("make_tables")
    assert playing(lesson)[3] == set(pupils[:2])


def test_a_move_to_a_table_in_mid_match_asks_when(lesson, pupils, tap, as_pupil):
    old, target = table_of(lesson, pupils[:3]), table_of(lesson, pupils[3:5], 2)
    mover = pupils[0]
    assert "Deal again now" in tap("move_pupil", mover.pk, to=2)
    assert mover.plans.get().number == 1
    tap("move_pupil", mover.pk, to=2, when="next")
    assert playing(lesson) == {1: set(pupils[:3]), 2: set(pupils[3:5])}

    tap("move_pupil", mover.pk, to=2, when="now")
    assert playing(lesson) == {1: set(pupils[1:3]), 2: {mover, *pupils[3:5]}}
    assert old.seats.get(student=mover).stand_in
    assert position_of(target).result
    assert as_pupil(mover).get(f"/table/{old.pk}/").url == "/home/"


def test_a_full_table_takes_nobody(lesson, pupils, tap):
    table_of(lesson, pupils[:5])
    assert "That table is full" in tap("move_pupil", pupils[6].pk, to=1, when="now")
    assert playing(lesson) == {1: set(pupils[:5])}


def test_a_new_match_is_dealt_once_and_without_those_who_went_home(lesson, pupils, tap):
    first = table_of(lesson, pupils[:3])
    tap("stand_in", pupils[1].pk)
    tap("end_table", 1, seen=first.table_id)
    set_last_seen(pupils[2], None)
    for _ in range(2):
        tap("deal", 1, seen=first.table_id)
    assert Match.objects.count() == 2
    seats = Match.objects.get(ended=None).seats.all()
    assert {seat.student: seat.stand_in for seat in seats} == {pupils[0]: False, pupils[1]: True}


def test_those_who_practise_are_waiting_and_are_fetched(lesson, pupils, tap):
    tap("practise", 1, seen=table_of(lesson, pupils[:2]).table_id)
    assert not playing(lesson)
    assert [row.pupil for row in Board(lesson).in_need if row.pupil in pupils[:2]] == []
    practice = matches.open_table(lesson.setup, [pupils[0], Strength.WEAK])
    tap("make_tables")
    assert set().union(*playing(lesson).values()) == set(pupils)
    assert position_of(practice).result


def test_more_time_for_one_pupil(lesson, pupils, tap):
    assert "Saved" in tap("fit_pupil", pupils[0].pk, time=200)
    assert "Select a valid choice" in tap("fit_pupil", pupils[1].pk, time=999)
    match = table_of(lesson, list(Student.objects.order_by("pk")[:2]))
    assert match.deal.turn_ms == (120_000, 60_000)


def test_a_level_does_not_undo_a_colleagues_extra_time(lesson, pupils, tap, client):
    menu = client.get(f"/lessons/{lesson.pk}/pupils/{pupils[0].pk}/")
    tap("fit_pupil", pupils[0].pk, time=200)
    tap("fit_pupil", pupils[0].pk, **fields_of(menu, "level") | {"level": 3})
    assert Student.objects.values_list("level", "time").get(pk=pupils[0].pk) == (3, 200)


def test_a_new_code_replaces_the_old_one_on_the_spot(pupils, tap):
    shown, again = (tap("new_code", pupils[0].pk, seen=pupils[0].code) for _ in range(2))
    assert Student.objects.get(pk=pupils[0].pk).code in again
    assert pupils[0].code not in shown
    assert Student.objects.get(pk=pupils[0].pk).code in shown


def test_a_decks_algebra_is_done_once_while_the_pupils_log_in(lesson, monkeypatch):
    dealt = Mock(wraps=shuffling.deal_json)
    monkeypatch.setattr(shuffling, "deal_json", dealt)
    warm_caches.deal_once.cache_clear()
    for _round in range(2):
        warm_caches.warm_caches()
    assert [call.args[2] for call in dealt.mock_calls] == [lesson.setup.deck_json]
    assert not Match.objects.exists()


def test_nothing_is_dealt_in_a_lesson_that_has_ended(lesson, client):
    lessons.end(lesson)
    lessons.start(lesson.school_class, setup_for(), 4)
    assert client.post(f"/lessons/{lesson.pk}/tables/").url == f"/lessons/{lesson.pk}/results/"
    assert not Match.objects.exists()


def test_a_deal_that_was_overtaken_says_what_happened(lesson, tap):
    tap("make_tables")
    plan = lesson.plans.first()
    tap("regroup")
    dealt = Match.objects.count()
    tables.deal(plan)
    assert Match.objects.count() == dealt

    plan = lesson.plans.first()
    plan.pupils.update(last_seen=None)
    with pytest.raises(Refusal) as refused:
        tables.deal(plan)
    assert refused.value.message == tables.NOBODY_HERE

    lessons.end(lesson)
    with pytest.raises(Refusal) as refused:
        tables.deal(plan)
    assert refused.value.message == lessons.ENDED


def test_those_who_are_dealt_in_are_not_here_until_they_come(lesson, pupils, tap, client):
    Student.objects.exclude(pk__in=[pupil.pk for pupil in pupils[:2]]).update(last_seen=None)
    tap("make_tables", everyone="yes")
    dashboard = client.get(f"/lessons/{lesson.pk}/").text
    assert "2 of 7 are here" in dashboard
    assert dashboard.count("<small>Not logged in</small>") == 5
    assert set(attendance_at(lesson).missing) == set(pupils[2:])


def test_those_last_seen_at_a_later_date_are_not_here_until_they_come(
    lesson, pupils, client, as_pupil
):
    """As when the computer's date has been set back, or put right after it was ahead."""
    browser = as_pupil(pupils[0])
    Student.objects.update(last_seen=timezone.now() + timedelta(days=3))
    browser.get("/home/")
    assert attendance_at(lesson).waiting == [pupils[0]]
    assert "1 of 7" in client.get(f"/lessons/{lesson.pk}/").text
    assert len(client.get(f"/lessons/{lesson.pk}/join/").context["missing"]) == 6


def test_a_tap_on_an_old_picture_ends_no_later_match(lesson, pupils, tap):
    tap("make_tables")
    seen = lesson.plans.get(number=1).table_id
    tap("regroup")
    before = playing(lesson)
    for button in ("end_table", "practise"):
        assert "has just changed" in tap(button, 1, seen=seen)
    assert "has just changed" in tap("move_pupil", pupils[0].pk, to=9)
    assert playing(lesson) == before


def test_a_move_that_is_sent_twice_deals_once(lesson, pupils, tap):
    table_of(lesson, pupils[:3])
    for _ in range(2):
        tap("move_pupil", pupils[3].pk, to=1, when="now")
    assert Match.objects.count() == 2


def test_a_pupil_taken_out_of_the_class_leaves_the_seat_to_a_bot(lesson, pupils):
    shared, alone = table_of(lesson, pupils[:3]), table_of(lesson, pupils[3:4], 2)
    for pupil in pupils[0], pupils[3]:
        enrolment.take_out(lesson.school_class, pupil)
    assert playing(lesson) == {1: set(pupils[1:3])}
    assert list(conditions_of(shared).bots) == [0]
    assert position_of(alone).result
    [tile] = Board(lesson).tiles
    assert tile.rows[0].name == f"Bot for {pupils[0].name}"


def test_a_pupil_erased_in_mid_match_is_a_former_player(lesson, pupils):
    match = table_of(lesson, pupils[:3])
    erase_pupil(pupils[0])
    assert names_in(match)[0] == Board(lesson).tiles[0].rows[0].name == "A former player"


@pytest.mark.parametrize("game", ["eights", "nine-alike"])
def test_a_table_asks_as_its_own_kind_of_deck_does_whatever_was_played_before(as_pupil, game):
    for deck, is_in_lines in [("first-equations", True), ("units", False)]:
        match, pupils = seat_a_class(game=game, deck=deck)
        page = as_pupil(pupils[0]).get(f"/table/{match.pk}/").text
        assert ("data-in-lines" in page) is is_in_lines
        assert ("⇔" in page) is is_in_lines
