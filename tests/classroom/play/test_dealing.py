"""What a deal reads, and when it takes the write lock."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from classroom import jobs
from classroom.play import lessons, tables
from classroom.play.dealing import deals, matches, shuffling
from classroom.play.log.learning import Histories
from classroom.play.models import Grouping, Table
from classroom.practice import starting
from classroom.privacy.erasing import erase_class
from classroom.roster.enrolment import create_class
from games.engine.players import Strength
from games.registry import GAMES
from tests.classroom.play.playing import playing, table_of
from tests.classroom.reports.tries import tried
from tests.tables import setup_for


@pytest.fixture
def pupils(school_class):
    school_class.students.update(last_seen=timezone.now())
    return list(school_class.students.order_by("pk"))


@pytest.fixture
def lesson(school_class):
    return lessons.start(school_class, setup_for(), 4, Grouping.ALIKE)


def test_no_shuffle_runs_in_a_transaction(lesson, pupils, monkeypatch):
    # The test itself runs in one.
    outside, depths, deal_json = len(connection.atomic_blocks), [], shuffling.deal_json

    def noted(*arguments):
        depths.append(len(connection.atomic_blocks))
        return deal_json(*arguments)

    monkeypatch.setattr(shuffling, "deal_json", noted)
    starting.start(pupils[0], GAMES["eights"])
    tables.start(lesson)
    tables.regroup(lesson)
    tables.deal(lesson.plans.first())
    tables.move(lesson, pupils[0], None, at_once=True)
    tables.apply_settings(lesson.school_class, setup_for(), 4, Grouping.MIXED, at_once=True)
    assert depths == [outside] * 9


def test_a_move_at_once_whose_deal_fails_moves_nobody(lesson, pupils, monkeypatch):
    table_of(lesson, pupils[:3])

    def fail(*arguments):
        raise jobs.Failed

    monkeypatch.setattr(shuffling, "deal_json", fail)
    with pytest.raises(jobs.Failed):
        tables.move(lesson, pupils[0], None, at_once=True)
    assert [set(plan.pupils.all()) for plan in lesson.plans.all()] == [set(pupils[:3])]


def test_a_move_at_once_deals_to_those_who_were_moved_there_meanwhile(lesson, pupils, monkeypatch):
    table_of(lesson, pupils[:2])
    shuffle = matches.shuffle

    def overtaken(*arguments):
        tables.move(lesson, pupils[3], lesson.plans.get(), at_once=False)
        return shuffle(*arguments)

    monkeypatch.setattr(matches, "shuffle", overtaken)
    tables.move(lesson, pupils[2], lesson.plans.get(), at_once=True)
    assert list(map(set, playing(lesson).values())) == [set(pupils[:4])]


def test_grouping_and_dealing_read_the_whole_history_once(lesson, pupils):
    with CaptureQueriesContext(connection) as queries:
        tables.start(lesson)
    reads = [query["sql"] for query in queries if 'FROM "play_dayoftries"' in query["sql"]]
    assert len([sql for sql in reads if '"day" >=' not in sql]) == 1


def test_a_history_that_is_read_again_gains_the_new_tries(pupils):
    histories = Histories()
    tried(pupils[0], "+-")
    tried(pupils[1], "+")
    histories.read(pupils[:1])
    tried(pupils[0], "++")
    histories.read(pupils)
    assert histories.player(pupils[0]).mastery
    for pupil in pupils:
        assert histories.player(pupil) == Histories().player(pupil)


def test_a_table_says_what_it_is_for_also_in_data_from_before_it_did(lesson, pupils, teacher):
    create_class(teacher, "10B", []).students.add(*pupils)
    alone = [pupils[2], *deals.BOTS_FOR_A_LONE_PUPIL]
    expected = {
        table_of(lesson, pupils[:2]): "lesson",
        matches.open_table(lesson.setup, alone, lesson, 2): "lesson",
        matches.open_table(lesson.setup, [teacher, Strength.WEAK]): "trial",
        starting.start(pupils[3], GAMES["eights"]): "practice",
        starting.start(pupils[4], GAMES["practice"]): "practice",
    }
    lessons.end_matches(teacher.seats.get().match.table.matches.all())
    erase_class(lesson.school_class)
    going_on = lessons.start(teacher.classes.get(), setup_for(), 4)
    expected[matches.open_table(going_on.setup, pupils[5:], going_on)] = "lesson"
    purposes = {match.table_id: purpose for match, purpose in expected.items()}
    assert dict(Table.objects.values_list("pk", "purpose")) == purposes
    assert not starting.own_matches(pupils[0]).exists()

    Table.objects.update(purpose="lesson")
    migration = import_module("classroom.play.migrations.0004_table_purpose")
    migration.fill_in_purposes(apps, SimpleNamespace(connection=connection))
    assert dict(Table.objects.values_list("pk", "purpose")) == purposes
