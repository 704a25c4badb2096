"""A try's row, and the sums of a pupil's days through all that changes the tries."""

from datetime import UTC, date, datetime, timedelta
from unittest.mock import patch

import pytest
from django.core.management import call_command
from django.db.models import Q
from django.utils import timezone

from classroom.play.log.days import days_of
from classroom.play.models import DayOfTries, Evidence, Match, UncountedMatch
from classroom.privacy import erasing, retention
from classroom.storage import copying
from games.engine.model_pupil import ModelPupil
from games.learning.days import levels_in
from tests.classroom.reports.tries import tried
from tests.played import play_and_store
from tests.released.folders import copy_of_first
from tests.tables import seat_a_class


def sums(pupil):
    return [(day.all.tries, day.all.right) for day in days_of(Q(student=pupil))[pupil.pk]]


def test_a_try_says_where_it_came_from_and_on_which_day_at_the_school(teacher):
    match, pupils = seat_a_class(2, show_work="type", level="2")
    pupils[0].classes.get().teachers.update(time_zone="Pacific/Auckland")
    with patch("django.utils.timezone.now", return_value=datetime(2026, 3, 1, 20, tzinfo=UTC)):
        play_and_store(match, ModelPupil(error=0.2))
    tries = list(pupils[0].evidence.all())
    levels = levels_in(match.table.setup.deck)
    assert {(one.day, one.deck, one.deck_kind) for one in tries} == {
        (date(2026, 3, 2), "linear", "expressions")
    }
    typed = [one for one in tries if one.kind == "typed"]
    assert {one.level == levels[one.text] for one in typed} == {True}
    assert {bool(one.answer) for one in typed if not one.right} == {True}
    assert sums(pupils[0]) == [(len(tries), sum(one.right for one in tries))]


def test_retention_takes_old_tries_out_of_the_sums(school_class):
    pupil, long_ago = school_class.students.first(), timezone.now() - timedelta(days=4000)
    tried(pupil, "+", made=long_ago - timedelta(days=1))
    tried(pupil, "--", made=long_ago)
    Match.objects.update(started=long_ago)
    tried(pupil, "+++", made=long_ago)
    assert sums(pupil) == [(1, 1), (5, 3)]
    retention.apply()
    assert sums(pupil) == [(3, 3)]


def test_an_erased_pupils_sums_go_and_the_others_stay(teacher):
    match, (erased, other) = seat_a_class(2)
    play_and_store(match, ModelPupil(error=0.2))
    before = sums(other)
    erasing.erase_pupil(erased)
    assert [day.student for day in DayOfTries.objects.all()] == [other]
    assert sums(other) == before


@pytest.mark.sqlite
def test_the_releases_tries_are_counted_again_after_the_last_migration(tmp_path, django_db_blocker):
    data = copy_of_first(tmp_path / "data")
    with (
        django_db_blocker.unblock(),
        copying.connected(copying.scratch_sqlite(data / "kortlek.sqlite3")),
    ):
        call_command("migrate", verbosity=0)
        assert not UncountedMatch.objects.exists()
        typed = Evidence.objects.filter(kind="typed")
        assert set(typed.values_list("level", flat=True)) <= {1, 2, 3}
        assert "9x-8" in typed.values_list("answer", flat=True)
        summed = sum(day.all.tries for own in days_of(Q()).values() for day in own)
        assert summed == Evidence.objects.count() == 340
