"""All that a pupil's report shows, for one pupil or a whole class in the same queries."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, Q, Sum

from classroom.play.models import Score
from classroom.reports.progress.charts import sparkline
from classroom.reports.progress.curriculum import Aim, aims_served_by
from classroom.reports.progress.links import pupil_tries
from classroom.reports.progress.mistakes import Habit, own_habits
from classroom.reports.progress.stages import SkillProgress
from classroom.reports.progress.tracing import Progress, trace
from classroom.reports.progress.trends import Trends
from classroom.roster.models import Student
from classroom.ui.languages import say
from games.algebra.explaining import Skill
from games.engine.game import AnyGame
from games.registry import GAMES

MOST_MISTAKES = 6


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
    def of(cls, one: SkillProgress, slots: int) -> "SkillRow":
        return cls(
            skill_id=one.skill.id,
            name=say(one.skill.name),
            stage=one.stage.value,
            stage_name=one.words,
            course=sparkline(one.course, slots) if one.is_judged else "",
            right_of_tries=f"{one.right} / {one.tries}",
        )


class OwnMistake(NamedTuple):
    habit: Habit
    out_of: int | None
    """The pupil's tries at the mistake's skill, where it was made in those alone."""


@dataclass(frozen=True)
class PupilReport:
    progress: Progress
    trends: Trends
    habits: list[Habit]
    scores: list[GameScores]

    @property
    def skills(self) -> list[SkillRow]:
        slots = len(self.trends.periods)
        return [SkillRow.of(one, slots) for one in self.progress.skills]

    @property
    def mistakes(self) -> list[OwnMistake]:
        by_skill = self.progress.by_skill
        return [
            OwnMistake(one, by_skill[one.mistake.skill].tries if one.is_within_its_skill else None)
            for one in self.habits
        ]

    @property
    def matches(self) -> int:
        return sum(one.matches for one in self.scores)

    @property
    def aims(self) -> list[tuple[Aim, list[Skill]]]:
        return aims_served_by(one.skill for one in self.progress.skills)


def pupil_reports(pupils: Sequence[Student]) -> list[PupilReport]:
    periods, progress = trace(pupils)
    scores = _scores_of(pupils)
    return [
        PupilReport(
            progress=one,
            trends=Trends(periods, [one], pupil_tries(one.pupil)),
            habits=own_habits(one, MOST_MISTAKES),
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
