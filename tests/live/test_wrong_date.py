"""A date that jumps deletes nothing until a teacher has seen what would go, and agreed."""

import os
import re
import shutil
import time
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.utils import timezone

from classroom.accounts.models import Teacher
from classroom.play import lessons
from classroom.play.dealing import matches
from classroom.play.models import Lesson, Match
from classroom.privacy import clock, erasing
from classroom.privacy.models import Clock
from classroom.revocations.models import Kind, Revocation
from classroom.roster import colleagues, enrolment
from classroom.roster.models import Invitation, SchoolClass, Student
from classroom.storage import automatic, housekeeping
from tests.live.sockets import PATIENCE
from tests.serving import Server
from tests.tables import seat_a_class, setup_for

PAGE = "/privacy/date/"
YEARS_3 = 3 * 365


class School:
    """One class, on a computer whose date the test sets, in days from the start."""

    def __init__(self, backups):
        # At noon, so that summer time moves no date.
        self._backups, self._start = backups, timezone.localtime().replace(hour=12)
        self.now = self._start
        self.teacher = Teacher.objects.create(username="ingrid", is_first=True)
        self.its_class = enrolment.create_class(self.teacher, "9B", ["Åke Ek", "Liv Aas", "Bo Moe"])

    def set_date(self, days):
        self.now = self._start + timedelta(days=days)

    def run_on(self, *dates):
        for days in dates:
            self.set_date(days)
            housekeeping.run(settings.DATA, self.now)

    def play(self):
        lesson = lessons.start(self.its_class, setup_for("nine-alike", deck=None), 4)
        match = matches.open_table(lesson.setup, list(self.its_class.students.all()), lesson)
        lessons.end(lesson)
        Lesson.objects.filter(pk=lesson.pk).update(started=self.now)
        Match.objects.filter(pk=match.pk).update(started=self.now)
        Student.objects.update(last_seen=self.now)

    def browser(self, teacher=None):
        client = Client()
        client.force_login(teacher or self.teacher)
        return client

    def agree(self):
        browser = self.browser()
        page = browser.get(PAGE).text
        assert browser.post(PAGE, {"shown": shown_in(page)}).status_code == 302
        return page

    def backups(self):
        """Each one's day."""
        first = automatic.day_of(self._start)
        names = (path.name[:10] for path in self._backups.iterdir())
        return sorted((first.fromisoformat(name) - first).days for name in names)


def shown_in(page):
    return re.search(r'name="shown" value="(\w+)"', page)[1]


def stored():
    return [model.objects.count() for model in (SchoolClass, Student, Lesson, Match)]


def final_erasures():
    """Those that a restore does not undo."""
    return Revocation.objects.filter(kind__in=[Kind.ERASED_PUPIL, Kind.ERASED_CLASS]).count()


@pytest.fixture
def school(transactional_db, monkeypatch, tmp_path):
    made = School(tmp_path)
    monkeypatch.setattr(automatic, "FOLDER", tmp_path)
    monkeypatch.setattr(automatic, "back_up", lambda folder, file: file.touch())
    monkeypatch.setattr(housekeeping.remains, "rebuild_unless_busy", lambda: None)
    monkeypatch.setattr(timezone, "now", lambda: made.now)
    return made


def test_a_date_far_ahead_deletes_nothing_until_a_teacher_agrees(school):
    school.play()
    colleagues.invite(school.teacher, None)
    school.browser()
    school.run_on(0, 1, YEARS_3, YEARS_3, YEARS_3 + 1, YEARS_3 + 40)
    assert stored() == [1, 3, 1, 1]
    assert (Invitation.objects.count(), Session.objects.count()) == (1, 1)
    assert school.backups() == [0, 1, YEARS_3, YEARS_3 + 1, YEARS_3 + 40]

    assert all(PAGE in school.browser().get(path).text for path in ("/classes/", "/decks/"))
    page = school.agree()
    for going in ("9B", "Åke Ek", "3 pupils", "1 lesson", "1 match", "4 automatic backups"):
        assert going in page
    assert PAGE not in school.browser().get("/classes/").text
    school.run_on(YEARS_3 + 40)
    assert (stored(), school.backups()) == ([0, 0, 0, 0], [YEARS_3 + 40])
    assert not final_erasures()


def test_summers_and_small_corrections_ask_nobody_and_old_data_goes(school):
    school.play()
    school.run_on(0, -0.1, *range(80, 721, 80))
    assert stored() == [1, 3, 1, 1]
    school.run_on(735)
    assert (stored(), school.backups()) == ([0, 0, 0, 0], [720, 735])
    assert final_erasures() == 4


@pytest.mark.parametrize("wrong", [-2, 90])
def test_putting_the_date_right_does_not_answer_for_the_teacher(school, wrong):
    school.run_on(0, wrong, 1, 45)
    assert school.backups() == sorted([0, wrong, 1, 45])
    assert clock.in_doubt()


@pytest.mark.parametrize("agrees_to_the_wrong_date", [False, True])
@pytest.mark.parametrize("wrong", [-YEARS_3, -700, -60])
def test_a_lesson_played_with_the_date_set_back_gets_its_whole_period(
    school, wrong, agrees_to_the_wrong_date
):
    school.run_on(0, wrong)
    if agrees_to_the_wrong_date:
        school.agree()
    school.play()
    school.run_on(wrong, 1)
    if clock.in_doubt():
        assert ("1 lesson was played while" in school.agree()) == (wrong == -YEARS_3)
    school.run_on(*range(1, 722, 80))
    assert stored() == [1, 3, 1, 1]
    school.run_on(740)
    assert stored() == [0, 0, 0, 0]


def test_a_date_that_goes_back_from_a_wrong_one_does_not_stop_retention(school):
    school.run_on(0, YEARS_3 * 10)
    Student.objects.update(last_seen=school.now)
    school.agree()
    school.run_on(YEARS_3 * 10, 1)
    school.agree()
    school.play()
    school.run_on(*range(1, 802, 80))
    assert not Lesson.objects.exists()


def test_backups_dated_ahead_push_out_no_good_one_and_stop_no_new_one(school):
    ahead = [5, *range(YEARS_3, YEARS_3 + 8)]
    school.run_on(0, 1, 2, *ahead, 3)
    assert "9 backups are dated after today" in school.agree()
    school.run_on(3, 4, 5)
    assert school.backups() == sorted([0, 1, 2, 3, 4, 5, *ahead])
    school.run_on(32, 60)
    assert (school.backups(), clock.in_doubt()) == ([32, 60], None)


def test_two_processes_with_different_dates_delete_nothing_and_fill_no_disk(school):
    school.play()
    school.run_on(*[0, YEARS_3] * 5, 0)
    school.agree()
    school.run_on(YEARS_3)
    assert (stored(), school.backups()) == ([1, 3, 1, 1], [0] * 3 + [YEARS_3] * 3)


@pytest.mark.parametrize("wrong", [-YEARS_3, YEARS_3])
def test_restoring_data_from_before_the_jump_does_not_end_the_doubt(school, wrong):
    school.run_on(0)
    earlier = Clock.objects.get()
    school.run_on(wrong)
    earlier.save()
    school.run_on(1)
    assert school.backups() == sorted([0, 1, wrong])
    assert clock.in_doubt()


@pytest.mark.parametrize(("played", "today"), [(0, YEARS_3), (0, -2), (-YEARS_3, 1)])
def test_data_without_a_record_of_the_clock_is_judged_by_its_own_dates(school, played, today):
    school.set_date(played)
    school.play()
    school.run_on(today)
    assert clock.in_doubt()
    assert stored() == [1, 3, 1, 1]


def test_a_colleague_sees_others_classes_only_as_numbers(school):
    olav = Teacher.objects.create(username="olav")
    enrolment.create_class(olav, "8C", ["Nora Berg"])
    school.play()
    school.run_on(0, YEARS_3)
    page = school.browser(olav).get(PAGE).text
    assert all(text in page for text in ("8C", "Nora Berg", "4 pupils", "2 classes"))
    assert not any(text in page for text in (">9B<", "Åke Ek", "ingrid"))


def test_an_agreement_holds_only_for_what_was_shown(school):
    school.run_on(0, 100)
    shown = shown_in(school.browser().get(PAGE).text)
    school.set_date(YEARS_3)
    for sent in ({"shown": shown}, {}):
        assert "Look again" in school.browser().post(PAGE, sent).text
    assert clock.in_doubt()


def test_what_a_teacher_erases_goes_while_the_date_is_in_doubt(school):
    school.play()
    for pupil in Student.objects.all():
        erasing.erase_pupil(pupil)
    assert Match.objects.exists()
    school.run_on(0, YEARS_3)
    assert not Match.objects.exists()


@pytest.fixture
def servers_date(monkeypatch, tmp_path):
    """Sets the date of the servers that the test starts, with libfaketime."""
    library = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)
    if not library:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Install faketime.")

    def set_date(days):
        (tmp_path / "next").write_text(f"{days:+}d")
        (tmp_path / "next").replace(tmp_path / "date")

    set_date(0)
    monkeypatch.setenv("LD_PRELOAD", str(library))
    monkeypatch.setenv("FAKETIME_TIMESTAMP_FILE", str(tmp_path / "date"))
    monkeypatch.setenv("FAKETIME_CACHE_DURATION", "1")
    yield set_date
    shutil.rmtree(settings.DATA / "backups")


def test_running_servers_notice_a_jump_and_a_restart_deletes_nothing(
    transactional_db, servers_date
):
    seat_a_class(game="nine-alike", deck=None)
    before, backups = stored(), settings.DATA / "backups"
    with ExitStack() as stack:
        processes = 2 if connection.vendor == "postgresql" else 1
        servers = [stack.enter_context(Server(settings.DATA)) for _ in range(processes)]
        good = set(backups.iterdir())
        servers_date(YEARS_3)
        deadline = time.monotonic() + 3 * PATIENCE
        while not Clock.objects.filter(backed_up__gt=timezone.now() + timedelta(days=9)).exists():
            assert time.monotonic() < deadline
            time.sleep(0.1)
        servers[0].kill()
        servers[0].start()
        assert "The date has jumped" in servers[0].printed
    assert stored() == before
    assert good < set(backups.iterdir())
