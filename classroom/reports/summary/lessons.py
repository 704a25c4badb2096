"""The maths of a lesson. Its pupils are those who were seated, wherever they are today."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, Q

from classroom.accounts.models import Teacher
from classroom.play.log.tries import tries_of_matches
from classroom.play.models import Evidence, Lesson, Match, Seat
from classroom.reports.progress.mistakes import Habit
from classroom.reports.progress.tracing import Progress
from classroom.reports.summary.summing import Summary, sum_up
from classroom.roster.access import pupils_taught_by
from classroom.roster.models import Student
from classroom.roster.names import in_name_order
from games.learning.evidence import Kind


class Share(NamedTuple):
    right: int
    tries: int


class PupilRow(NamedTuple):
    progress: Progress
    has_report: bool
    """A pupil who has moved may have other teachers."""
    had_a_bot: bool
    habits: list[Habit]


@dataclass(frozen=True)
class LessonMaths:
    summary: Summary
    rows: list[PupilRow]
    unseated: list[Student]
    """Of those who are in the class today."""

    @property
    def matched(self) -> Share:
        sorts = (sort for one in self.summary.pupils for sort in one.total.sorts)
        matched = [sort for sort in sorts if sort.kind == Kind.MATCHED]
        return Share(sum(one.right for one in matched), sum(one.tries for one in matched))

    @property
    def worked_out(self) -> Share:
        """As the class goal and the pupils' own summaries count."""
        right, tries = self.matched
        return Share(self.summary.right - right, self.summary.tries - tries)


def pupils_in(lesson: Lesson) -> list[Student]:
    return in_name_order(Student.objects.filter(seats__match__table__lesson=lesson).distinct())


def tries_in(lesson: Lesson) -> list[Evidence]:
    return tries_of_matches(Match.objects.filter(table__lesson=lesson))


def summary_of(lesson: Lesson) -> Summary:
    return sum_up(pupils_in(lesson), tries_in(lesson))


def maths_in(lesson: Lesson, teacher: Teacher) -> LessonMaths:
    summary = summary_of(lesson)
    seated = list(summary.by_pupil)
    taught = set(pupils_taught_by(teacher).filter(pk__in=seated).values_list("pk", flat=True))
    stand_ins = Seat.objects.filter(match__table__lesson=lesson, stand_in=True)
    with_a_bot = set(stand_ins.values_list("student", flat=True))
    rows = [
        PupilRow(
            progress=one,
            has_report=one.pupil.pk in taught,
            had_a_bot=one.pupil.pk in with_a_bot,
            habits=[habit for habit in summary.mistakes if one.pupil in habit.owners],
        )
        for one in summary.pupils
    ]
    unseated = lesson.school_class.students.exclude(pk__in=seated)
    return LessonMaths(summary, rows, in_name_order(unseated))


def shares_in(lessons: Sequence[Lesson]) -> dict[int, Share]:
    """By lesson. The database counts those that have ended."""
    key = "seat__match__table__lesson"
    ended = Evidence.objects.filter(**{f"{key}__in": [one.pk for one in lessons if one.ended]})
    counted = ended.values_list(key).annotate(good=Count("pk", Q(right=True)), tries=Count("*"))
    found = {pk: Share(right, tries) for pk, right, tries in counted}
    for lesson in lessons:
        if not lesson.ended and (tries := tries_in(lesson)):
            found[lesson.pk] = Share(sum(one.right for one in tries), len(tries))
    return found
