"""Who is in which team. A pupil keeps their team through the lesson, at any table."""

from collections import Counter
from dataclasses import dataclass
from random import SystemRandom
from typing import TYPE_CHECKING

from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils.translation import gettext_lazy, gettext_noop

from classroom.play import lessons
from classroom.play.attendance import is_present
from classroom.play.locks import lock_class
from classroom.play.models import Evidence, Lesson, Match, TeamMember
from classroom.play.signals import announce_change
from classroom.roster.models import Student
from games.messages import Message, Refusal

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Team:
    id: str
    name: "StrOrPromise"

    @property
    def picture(self) -> str:
        return f"play/teams/{self.id}.svg"


TEAMS = (
    Team("foxes", gettext_lazy("The Foxes")),
    Team("owls", gettext_lazy("The Owls")),
    Team("frogs", gettext_lazy("The Frogs")),
    Team("bears", gettext_lazy("The Bears")),
)
NUMBERS_OF_TEAMS = range(2, len(TEAMS) + 1)
# A team of one would show the room how that pupil is doing.
SMALLEST = 2
TOO_FEW = Message(gettext_noop("The class has too few pupils for so many teams."))


def teams_in(lesson: Lesson) -> dict[int, int]:
    """By pupil. Empty where the lesson is no race."""
    return dict(lesson.team_members.values_list("student", "team"))


@transaction.atomic
def divide(lesson: Lesson, number: int) -> None:
    """0 calls the race off. The same number again changes nothing."""
    lessons.lock_open(lesson)
    if number == len(set(teams_in(lesson).values())):
        return
    pupils = list(lesson.school_class.students.all())
    if len(pupils) < number * SMALLEST:
        raise Refusal("teams", TOO_FEW)
    lesson.team_members.all().delete()
    if number:
        _share_out(lesson, pupils, Counter(dict.fromkeys(range(number), 0)))
    _tell_tables(lesson)


def newcomers(lesson: Lesson) -> QuerySet[Student]:
    """Those who were added to the class after the teams were made."""
    return lesson.school_class.students.exclude(pk__in=lesson.team_members.values("student"))


@transaction.atomic
def place_newcomers(lesson: Lesson) -> None:
    lock_class(lesson.school_class_id)
    if (teams := teams_in(lesson)) and (new := list(newcomers(lesson))):
        _share_out(lesson, new, Counter(teams.values()))
        _tell_tables(lesson)


def _share_out(lesson: Lesson, pupils: list[Student], sizes: Counter[int]) -> None:
    """Those who are here first, the quickest first, each by lot to one of the smallest teams."""
    chance, pace = SystemRandom(), _right_a_match(lesson)
    chance.shuffle(pupils)
    members = []
    for pupil in sorted(pupils, key=lambda one: (not is_present(one), -pace.get(one.pk, 0))):
        team = min(sizes, key=lambda team: (sizes[team], chance.random()))
        sizes[team] += 1
        members.append(TeamMember(lesson=lesson, student=pupil, team=team))
    TeamMember.objects.bulk_create(members)


def _right_a_match(lesson: Lesson) -> dict[int, float]:
    """By pupil, in the class's latest lessons."""
    latest = list(lesson.school_class.lessons.values_list("pk", flat=True)[:3])
    right = Evidence.objects.filter(seat__match__table__lesson__in=latest, right=True)
    rows = right.values_list("student").annotate(Count("pk"), Count("seat", distinct=True))
    return {pupil: tries / matches for pupil, tries, matches in rows}


def _tell_tables(lesson: Lesson) -> None:
    playing = Match.objects.filter(table__lesson=lesson, ended=None)
    announce_change(playing.values_list("pk", flat=True))
