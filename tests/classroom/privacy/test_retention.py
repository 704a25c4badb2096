from datetime import UTC, datetime, timedelta

from django.urls import reverse
from django.utils import timezone

from classroom.play import lessons
from classroom.play.dealing import matches
from classroom.play.models import Lesson, Match, Setup
from classroom.privacy import retention
from classroom.privacy.models import Arrival
from classroom.roster import enrolment
from classroom.roster.models import SchoolClass, Student
from tests.tables import setup_for


def ago(days):
    return timezone.now() - timedelta(days=days)


def lesson_held(days, school_class, pupils):
    lesson = lessons.start(school_class, setup_for("nine-alike", deck=None), 4)
    match = matches.open_table(lesson.setup, pupils, lesson)
    lessons.end(lesson)
    Lesson.objects.filter(pk=lesson.pk).update(started=ago(days), ended=ago(days))
    Match.objects.filter(pk=match.pk).update(started=ago(days), ended=ago(days))
    return match


def test_what_the_warning_counts_is_what_goes(school_class, pupils, teacher, as_teacher):
    last_year = enrolment.create_class(teacher, "9A", ["Bo Ek", "Liv Aas", "Ida Moe"])
    lesson_held(400, last_year, list(last_year.students.all()))
    lesson_held(400, school_class, pupils[:4])
    recent = lesson_held(300, school_class, pupils[:3])
    retention.apply()
    Arrival.objects.update(noted=ago(500))
    Student.objects.filter(pk=pupils[4].pk).update(last_seen=ago(3))
    (newcomer,) = enrolment.enrol(school_class, ["Ny Elev"])
    retention.apply()
    assert (Match.objects.count(), Student.objects.count()) == (3, 11)

    browser, path = as_teacher(teacher), reverse("privacy:period")
    warning = browser.get(path, {"months": 12}).text
    assert all(text in warning for text in ("2 matches", "2 lessons", "6 pupils", "1 class "))
    assert retention.months() == 24
    browser.post(path, {"months": 12})
    retention.apply()

    assert Match.objects.get() == recent
    assert Lesson.objects.get().setup == Setup.objects.get()
    assert list(Student.objects.order_by("pk")) == [*pupils[:3], pupils[4], newcomer]
    assert SchoolClass.objects.get() == school_class


def test_months_are_counted_on_the_calendar(db, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 8, 31, 12, tzinfo=UTC))
    assert f"{retention.expired_after(6).before:%F %R}" == "2027-02-28 00:00"
    assert f"{retention.expired_after(24).before:%F %R}" == "2025-08-31 00:00"
