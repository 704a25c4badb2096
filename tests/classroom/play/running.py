"""A lesson that deals by itself, with a moved clock and browsers that only say that they are on."""

from datetime import datetime, timedelta
from random import Random

from django.utils import timezone

from classroom.play import absences, attendance, lessons, tables
from classroom.play.dealing import due
from classroom.play.log import move_log
from classroom.play.models import Match, Seat
from classroom.roster.models import Student
from tests.tables import position_of, setup_for


class Clock(type):
    def __instancecheck__(cls, value):
        return isinstance(value, datetime)


class Running:
    def __init__(self, monkeypatch, school_class, here, size=3, length="20", **setup):
        self.now = timezone.now()
        # The models' defaults hold `timezone.now` itself, so it is not enough to replace that.
        monkeypatch.setattr(timezone, "datetime", Clock("Clock", (), {"now": lambda tz: self.now}))
        self.here = set()
        self.come(*here)
        self.lesson = lessons.start(school_class, setup_for(**setup), size, length=length)
        tables.start(self.lesson)

    def come(self, *pupils):
        self.here |= set(pupils)
        Student.objects.filter(pk__in=[one.pk for one in pupils]).update(last_seen=self.now)

    def wait(self, seconds, step=2):
        """The browsers speak, and the server's periodic tasks run."""
        for _ in range(0, seconds, step):
            self.now += timedelta(seconds=step)
            self.hear()
            self.run_tasks()
            absences.replace_the_absent()
        self.lesson.refresh_from_db()

    def skip(self, **time):
        self.now += timedelta(**time)
        self.come(*self.here)
        self.hear()

    def hear(self):
        seats = Seat.objects.filter(student__in=self.here).order_by("match_id")
        latest = {
            pupil: (pk, left) for pupil, pk, left in seats.values_list("student", "pk", "left")
        }
        seated = {pupil: pk for pupil, (pk, left) in latest.items() if not left}
        attendance.note_heard(list(seated.values()))
        self.come(*(pupil for pupil in self.here if pupil.pk not in seated))

    def run_tasks(self):
        lessons.end_overdue()
        due.deal_due_matches()

    def match_of(self, pupil):
        return Match.objects.filter(ended=None, seats__student=pupil, seats__left=False).first()

    def table_of(self, pupil):
        """The pupils who play with this one."""
        return set(
            Student.objects.filter(seats__match=self.match_of(pupil) or 0, seats__left=False)
        )

    def finish(self, *pupils):
        for match in {self.match_of(pupil) for pupil in pupils} - {None}:
            finish(match)


def finish(match):
    """As if it had been played to its end."""
    position = position_of(match)
    entry = position.end(position.last_at, Random(0))
    assert move_log.append([move_log.next_move(match.pk, position, entry)]) == [True]
