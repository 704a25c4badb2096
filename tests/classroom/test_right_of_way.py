"""Who waits for a move, and who does not. The test's own thread stands for the event loop."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextvars import copy_context

import pytest
from django.db import connection, transaction

from classroom import right_of_way
from classroom.right_of_way import RightOfWay, Road, give_way

FOR_EVER, A_WHILE = 30, 0.1


@pytest.fixture
def road(monkeypatch):
    road = Road()
    road.is_in_use = True
    monkeypatch.setattr(right_of_way, "road", road)
    monkeypatch.setattr(right_of_way, "SECONDS_OF_PATIENCE", 2 * FOR_EVER)
    return road


@pytest.fixture
def threads(road):
    with ThreadPoolExecutor() as pool:
        yield pool
        road.loop_sleeps()


def test_a_page_waits_until_the_move_has_been_told(road, threads):
    with RightOfWay():
        page = threads.submit(give_way)
        road.loop_sleeps()
        assert not wait([page], A_WHILE).done
    road.loop_sleeps()
    page.result(FOR_EVER)


def test_a_page_goes_on_at_last_however_many_moves_there_are(threads, monkeypatch):
    monkeypatch.setattr(right_of_way, "SECONDS_OF_PATIENCE", 0.01)
    with RightOfWay():
        assert wait([threads.submit(give_way)], FOR_EVER).done


def test_threads_take_turns(road, threads, monkeypatch):
    monkeypatch.setattr(right_of_way, "SECONDS_OF_A_TURN", 2 * FOR_EVER)
    road.loop_sleeps()
    give_way()
    second = threads.submit(give_way)
    assert not wait([second], A_WHILE).done
    road.loop_wakes()
    road.loop_sleeps()
    second.result(FOR_EVER)


def test_work_that_a_move_waits_for_does_not_wait_for_the_move(threads, transactional_db):
    def in_a_transaction():
        with transaction.atomic():
            give_way()
        connection.close()

    with RightOfWay():
        work = [threads.submit(in_a_transaction), threads.submit(copy_context().run, give_way)]
        assert not wait(work, FOR_EVER).not_done
