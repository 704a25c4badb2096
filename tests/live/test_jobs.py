"""Work that is done by a worker comes back as if it had been done in place."""

import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from pathlib import Path
from threading import Semaphore
from urllib.request import urlopen

import pytest
from django.conf import settings as django_settings
from django.utils import timezone, translation

from classroom import jobs
from classroom.play.dealing import shuffling
from games.algebra import parse
from games.engine.players import Player
from games.messages import Refusal
from games.registry import GAMES
from tests.live import job_samples
from tests.serving import Server
from tests.tables import seat_a_class


@pytest.fixture(autouse=True)
def in_workers(settings, monkeypatch):
    settings.JOBS_IN_WORKERS = True
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "classroom.site.settings")


@pytest.fixture(autouse=True, scope="module")
def no_worker_is_left():
    yield
    jobs._deals.stop_idle_worker()
    jobs.stop_idle_worker()


def until(is_so):
    deadline = time.monotonic() + 60
    while not (found := is_so()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def test_a_job_has_the_language_and_zone_of_whoever_sent_it():
    with translation.override("nn"), timezone.override("Atlantic/Faroe"):
        process, *rest = jobs.run(job_samples.circumstances)
    assert process != os.getpid()
    assert rest == ["nn", "Atlantic/Faroe"]


@pytest.mark.skipif(os.name != "posix", reason="Windows has no niceness")
def test_only_deals_keep_the_servers_priority():
    assert jobs.run(os.nice, 0) > jobs.run_deal(partial(os.nice, 0)) == os.nice(0)


def test_the_worker_for_deals_does_without_djangos_apps():
    classic = GAMES["nine-alike"].choose({}, "classic")
    jobs.run_deal(partial(shuffling.deal_json, "nine-alike", classic, "", [Player()] * 2))
    modules = jobs.run_deal(job_samples.modules)
    assert "games.registry" in modules
    assert "django.db.models" not in modules


def test_a_job_that_fails_is_logged_without_its_text_and_fails_its_sender(capfd):
    pool = jobs.Pool(1, with_django=False)
    with pytest.raises(jobs.Failed) as failed:
        pool.run(partial(int, "Nora Berg"), None)
    pool.stop_idle_worker()
    logged = capfd.readouterr().err
    assert "ValueError" in logged
    assert "Nora" not in logged + repr(failed.value)


def test_a_refusal_comes_back_with_its_reason():
    with pytest.raises(Refusal) as apart:
        jobs.run(parse, "2(x")
    with pytest.raises(Refusal) as here:
        parse("2(x")
    assert (apart.value.code, apart.value.message) == (here.value.code, here.value.message)


def test_a_jobs_cpu_time_counts_as_its_senders():
    before = jobs.cpu_seconds() - time.thread_time()
    jobs.run(job_samples.compute, 0.05)
    assert jobs.cpu_seconds() - time.thread_time() - before > 0.04


def test_a_worker_is_kept_and_one_that_has_died_is_replaced():
    first = jobs.run_deal(os.getpid)
    assert jobs.run_deal(os.getpid) == first
    os.kill(first, signal.SIGTERM)
    assert jobs.run_deal(os.getpid) != first


def test_a_job_that_takes_too_long_is_stopped():
    with pytest.raises(BrokenProcessPool):
        jobs.Pool(1, with_django=False).run(partial(time.sleep, 600), 0.01)


def test_a_deal_does_not_wait_for_other_jobs_and_they_do_not_die_together(tmp_path):
    with ThreadPoolExecutor() as threads:
        files = [tmp_path / name for name in "ab"]
        jobs.stop_idle_worker()
        doomed, spared = (threads.submit(jobs.run, job_samples.wait_on, file) for file in files)
        try:
            pids = [
                int(until(lambda file=file: file.exists() and file.read_text())) for file in files
            ]
            assert jobs.run_deal(os.getpid) not in pids
            os.kill(pids[0], signal.SIGTERM)
            assert isinstance(doomed.exception(60), BrokenProcessPool)
        finally:
            for file in files:
                file.unlink(missing_ok=True)
    assert spared.result() == pids[1]
    jobs.stop_idle_worker()
    assert not is_alive(pids[1])


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
def test_an_open_lesson_starts_a_worker_which_dies_with_a_killed_server(transactional_db):
    match, _pupils = seat_a_class(2)
    match.table.delete()
    with Server(django_settings.DATA) as server:
        urlopen(f"{server.url}/healthz").close()

        def children():
            lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
            return [pid for one in lists for pid in one.read_text().split()]

        # The worker has started when it has its second thread. Its sibling tracks semaphores.
        until(lambda: any(list(Path(f"/proc/{pid}/task").iterdir())[1:] for pid in children()))
        started = children()
        server.process.kill()
        until(lambda: not any(map(is_alive, started)))


@pytest.mark.django_db
def test_an_export_beyond_the_queue_is_refused_at_once(client, monkeypatch, settings):
    settings.JOBS_IN_WORKERS = False
    match, _pupils = seat_a_class(2)
    school_class = match.table.lesson.school_class
    client.force_login(school_class.teachers.get())
    monkeypatch.setattr(jobs, "_room", Semaphore(0))
    page = client.get(f"/classes/{school_class.pk}/export/?sheet=scores")
    assert str(jobs.BUSY) in page.text
