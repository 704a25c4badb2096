import pytest
from django.conf import settings

from classroom.play.models import Move
from tests.faults.audit import faults_in
from tests.faults.pupil import Told
from tests.faults.run import fault_run
from tests.faults.victims import Fleet, OneServer
from tests.serving import ForkedServer


@pytest.mark.sqlite
def test_nothing_is_lost_or_doubled_on_a_bad_network_with_a_server_that_is_killed(
    server, monkeypatch
):
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
    report = fault_run(OneServer(server), seed=1, kills=2, tables=2)
    assert not any(report.faults.values()), report
    assert report.figures["moves accepted"] >= 6

    # The audit does notice a log that differs from what was told.
    first, second = Move.objects.exclude(token="").order_by("match_id", "number")[:2]
    told = Told(accepted={(move.match_id, move.seat, move.token): None for move in (first, second)})
    Move.objects.filter(pk=second.pk).update(seat=first.seat, token=first.token)
    faults = faults_in(told, [])
    assert (faults["accepted but lost"], faults["applied twice"]) == (1, 1)


@pytest.mark.postgresql
def test_nor_when_a_process_is_killed_or_frozen_or_postgresql_is_killed(postgresql, monkeypatch):
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
    with ForkedServer(settings.DATA) as one, ForkedServer(settings.DATA) as another:
        one.expects_errors = another.expects_errors = True
        fleet = Fleet([one, another], postgresql)
        report = fault_run(fleet, seed=1, kills=3, tables=2)
        assert not fleet.unexpected_errors
    assert not any(report.faults.values()), report
    assert report.figures["kills of a frozen process"] == report.figures["kills of PostgreSQL"] == 1
    assert report.figures["moves accepted"] >= 8
