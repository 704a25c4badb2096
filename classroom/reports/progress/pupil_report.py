"""All that a pupil's report shows, for one pupil or a whole class in the same queries."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from django.db.models import Count, Q, Sum

from classroom.play.models import Score
from classroom.reports.progress.charts import sparkline
from classroom.reports.progress.links import pupil_tries
from classroom.reports.progress.mistakes import Habit, by_family, own_habits
from classroom.reports.progress.periods import periods_over
from classroom.reports.progress.stages import SkillProgress
from classroom.reports.progress.topics import Topic, topics_of
from classroom.reports.progress.tracing import Progress, trace
from classroom.reports.progress.trends import Curve, curves_of
from classroom.roster.models import Student
from classroom.ui.languages import say
from games.algebra.explaining import Family, Skill
from games.engine.game import AnyGame
from games.learning.curriculum import Aim, Syllabus
from games.registry import GAMES


class GameScores(NamedTuple):
    game: AnyGame
    matches: int
    won: int
    points: int


class SkillRow(NamedTuple):
    """Ready to print, since a template is slow at look-ups and a class has hundreds of rows."""

    skill_id: str
    name: str
    stage: str
    stage_name: str
    course: str
    right_of_tries: str

    @classmethod
    def of(cls, one: SkillProgress, starts: Sequence[date]) -> "SkillRow":
        return cls(
            skill_id=one.skill.id,
            name=say(one.skill.name),
            stage=one.stage.value,
            stage_name=one.words,
            course=sparkline(one.course(starts), len(starts)),
            right_of_tries=f"{one.right} / {one.tries}",
        )


class OwnMistake(NamedTuple):
    habit: Habit
    out_of: int | None
    """The pupil's tries at the mistake's skill, where it was made in those alone."""


@dataclass(frozen=True)
class PupilReport:
    progress: Progress
    tries_url: str
    habits: list[Habit]
    scores: list[GameScores]

    @cached_property
    def starts(self) -> list[date]:
        """The first day of each period in the skills' courses."""
        days = self.progress.days
        return [one.first for one in periods_over(days[0].date, days[-1].date)] if days else []

    @cached_property
    def practised(self) -> list[Topic[SkillProgress]]:
        topics = topics_of(self.progress.skills, [self.progress])
        return [topic for topic in topics if topic.judged]

    @property
    def unjudged(self) -> list[SkillProgress]:
        return [one for one in self.progress.skills if not one.is_judged]

    @property
    def topics(self) -> list[tuple[str, list[SkillRow]]]:
        return [
            (topic.title, [SkillRow.of(one, self.starts) for one in topic.judged])
            for topic in self.practised
        ]

    @property
    def families(self) -> list[tuple[Family, list[OwnMistake]]]:
        def counted(one: Habit) -> OwnMistake:
            by_skill = self.progress.by_skill
            return OwnMistake(
                one,
                by_skill[one.mistake.skill].tries
                if one.is_within_its_skill(self.progress)
                else None,
            )

        return [(family, list(map(counted, own))) for family, own in by_family(self.habits)]

    @cached_property
    def curves(self) -> list[Curve]:
        return curves_of([self.progress], self.tries_url)

    @property
    def matches(self) -> int:
        return sum(one.matches for one in self.scores)

    def aims_in(self, syllabus: Syllabus) -> list[tuple[Aim, list[Skill]]]:
        return syllabus.aims_served_by(one.skill for one in self.progress.skills)


def pupil_reports(pupils: Sequence[Student]) -> list[PupilReport]:
    progress = trace(pupils)
    scores = _scores_of(pupils)
    return [
        PupilReport(
            progress=one,
            tries_url=pupil_tries(one.pupil),
            habits=own_habits(one),
            scores=scores[one.pupil.pk],
        )
        for one in progress
    ]


def _scores_of(pupils: Sequence[Student]) -> defaultdict[int, list[GameScores]]:
    scores = Score.objects.filter(seat__student__in=[pupil.pk for pupil in pupils])
    game = "seat__match__table__setup__game_id"
    rows = scores.values_list("seat__student", game).order_by(game)
    found = defaultdict(list)
    for pk, game_id, *sums in rows.annotate(
        matches=Count("*"), won=Count("pk", Q(place=1)), total=Sum("points")
    ):
        found[pk].append(GameScores(GAMES[game_id], *sums))
    return found
