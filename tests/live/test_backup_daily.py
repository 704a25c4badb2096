"""The backup and clean-up that a running server does by itself."""

from datetime import timedelta
from functools import partial
from operator import add

import pytest
from django.conf import settings
from django.utils import timezone

from classroom.play.models import Match
from classroom.privacy import clock
from classroom.storage import automatic, backup_file, housekeeping
from tests.tables import seat_a_class


@pytest.fixture
def old_match(transactional_db, monkeypatch, tmp_path):
    monkeypatch.setattr(automatic, "FOLDER", tmp_path)
    seat_a_class(game="nine-alike", deck=None)
    clock.observe(timezone.now())
    Match.objects.update(started=timezone.now() - timedelta(days=1000))


def test_each_day_gets_one_backup_and_old_data_goes(old_match, tmp_path):
    now = timezone.now()
    for days in (0, 0, 1):
        housekeeping.run(settings.DATA, now + timedelta(days=days))
    assert len(list(tmp_path.iterdir())) == 2
    assert not Match.objects.exists()
    housekeeping.run(settings.DATA, now + timedelta(days=70))
    assert [path.name for path in tmp_path.iterdir()] == [
        f"{automatic.day_of(now + timedelta(days=70))}-daily.kortlek"
    ]


@pytest.mark.postgresql
def test_a_process_that_is_serving_leaves_the_copying_to_a_worker(
    transactional_db, settings, monkeypatch, tmp_path
):
    seat_a_class()
    settings.JOBS_IN_WORKERS = True
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "classroom.site.settings")
    monkeypatch.delattr(automatic, "back_up")
    for _run in range(2):
        housekeeping.run(tmp_path, timezone.now())
    (made,) = (tmp_path / "backups").iterdir()
    assert backup_file.is_backup(made)


def test_a_run_is_due_every_ten_minutes_and_when_the_date_is_set_back(monkeypatch):
    began, runs = timezone.now(), []
    monkeypatch.setattr(housekeeping, "_last_run", began)
    monkeypatch.setattr(housekeeping, "run", lambda folder, now: runs.append(now - began))
    for minutes in 9, 10, 19, -60:
        monkeypatch.setattr(timezone, "now", partial(add, began, timedelta(minutes=minutes)))
        housekeeping.run_if_due()
    assert runs == [timedelta(minutes=10), timedelta(minutes=-60)]


def test_nothing_is_deleted_on_a_day_without_a_backup(old_match, tmp_path, monkeypatch):
    def fill_the_disk(*arguments):
        raise OSError("full")

    (last := tmp_path / f"{automatic.today() - timedelta(days=40)}-daily.kortlek").touch()
    monkeypatch.setattr(automatic, "back_up", fill_the_disk)
    with pytest.raises(OSError, match="full"):
        housekeeping.run(settings.DATA, timezone.now())
    assert last.exists()
    assert Match.objects.exists()
