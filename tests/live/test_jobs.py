"""Work that is done in a process of its own comes back as if it had been done in place."""

import os
import sys
from subprocess import CalledProcessError
from threading import Semaphore

import pytest
from django.conf import settings as django_settings
from django.utils import timezone, translation

from classroom import jobs
from games.algebra import parse
from games.messages import Refusal
from tests.tables import seat_a_class


@pytest.fixture(autouse=True)
def apart(settings, monkeypatch):
    settings.ERRANDS_APART = True
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "classroom.site.settings")
    monkeypatch.setenv("PYTHONPATH", str(django_settings.PACKAGE.parent))


def circumstances():
    return os.getpid(), translation.get_language(), timezone.get_current_timezone_name()


def test_an_errand_has_the_language_and_zone_of_whoever_sent_it():
    with translation.override("nn"), timezone.override("Atlantic/Faroe"):
        process, *rest = jobs.run(circumstances)
    assert process != os.getpid()
    assert rest == ["nn", "Atlantic/Faroe"]


def niceness():
    return sys.modules["sitecustomize"].NICENESS - os.getpriority(os.PRIO_PROCESS, os.getppid())


@pytest.mark.skipif(os.name != "posix", reason="Windows has no niceness")
def test_an_errand_has_a_lower_priority_before_it_imports_anything(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import os; NICENESS = os.nice(0)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    assert 0 < jobs.run(niceness) <= jobs.run_unhurried(niceness)


def test_an_errand_that_fails_is_logged_and_fails_its_sender(capfd):
    with pytest.raises(CalledProcessError):
        jobs.run(divmod, 1, 0)
    assert "ZeroDivisionError" in capfd.readouterr().err


def test_a_refusal_comes_back_with_its_reason():
    with pytest.raises(Refusal) as apart:
        jobs.run(parse, "2(x")
    with pytest.raises(Refusal) as here:
        parse("2(x")
    assert (apart.value.code, apart.value.message) == (here.value.code, here.value.message)


@pytest.mark.django_db
def test_an_export_beyond_the_queue_is_refused_at_once(client, monkeypatch):
    match, _pupils = seat_a_class(2)
    school_class = match.table.lesson.school_class
    client.force_login(school_class.teachers.get())
    monkeypatch.setattr(jobs, "_in_hand", Semaphore(0))
    page = client.get(f"/classes/{school_class.pk}/export/?sheet=scores")
    assert str(jobs.BUSY) in page.text
