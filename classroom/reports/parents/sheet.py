"""All that the sheet for parents says, for one pupil or a whole class in the same queries."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from django.db.models import Count, Q, Sum

from classroom.play.models import Evidence
from classroom.reports.models import Comment
from classroom.reports.progress.stages import SkillProgress
from classroom.reports.progress.tracing import Progress, trace
from classroom.roster.models import Student
from games.algebra.explaining import Mistake, Skill
from games.kinds.books import MISTAKES, SKILLS
from games.learning.evidence import Kind
from games.learning.improvement import Answers, improved
from games.learning.mastery import Stage
from games.learning.plain_skills import PLAIN_SKILLS, PlainSkill

# Back from the pupil's latest try, so that last year's topic is not this term's goal.
COVERS = timedelta(weeks=26)
# What a sheet of A4 has room for.
MOST_SKILLS, MOST_GAINS = 4, 2
# A pupil with this share right, of this many tries, has little to gain.
NEARLY_ALL, OF_AT_LEAST = 0.9, 20


class Shown(NamedTuple):
    skill: Skill
    plain: PlainSkill
    stage: Stage

    @classmethod
    def of(cls, one: SkillProgress) -> "Shown":
        return cls(one.skill, PLAIN_SKILLS[one.skill.id], one.stage)


class Gain(NamedTuple):
    title: str
    before_right: int
    before_of: int
    after_right: int
    after_of: int


@dataclass(frozen=True)
class Standing:
    """What a pupil can do and should do next. The stages are those of the pupil's report."""

    progress: Progress

    @property
    def since(self) -> date | None:
        last = self.progress.last_try
        return last and last - COVERS

    @cached_property
    def period(self) -> Progress:
        return self.progress.between(self.since, None)

    @cached_property
    def _tried(self) -> list[SkillProgress]:
        """The most tried first."""
        lately = self.period.by_skill
        found = (one for one in self.progress.skills if one.skill.id in lately)
        return sorted(found, key=lambda one: -lately[one.skill.id].tries)

    @cached_property
    def can(self) -> list[Shown]:
        """The secure ones first. Where none goes well, those in which anything went right."""
        stages = (Stage.SECURE, Stage.ON_THE_WAY)
        going_well = [one for stage in stages for one in self._tried if one.stage == stage]
        begun = [one for one in self._tried if one.right][:MOST_SKILLS]
        return list(map(Shown.of, going_well or begun))

    @cached_property
    def goal(self) -> Shown | None:
        """A slip or two sets the goal only where no skill with a stage needs work."""
        unsure = [one for one in self.progress.to_practise if one.skill.id in self.period.by_skill]
        judged = [one for one in unsure if one.is_judged]
        unjudged = [one for one in self._tried if not one.is_judged]
        return next(map(Shown.of, judged or unsure or unjudged or self._tried), None)

    @property
    def habit(self) -> Mistake | None:
        """One of the pupil's own, at the goal's skill."""
        own = (MISTAKES[key] for key in self.progress.habits if key in MISTAKES)
        return next((one for one in own if self.goal and one.skill == self.goal.skill.id), None)

    @property
    def is_nearly_always_right(self) -> bool:
        return self.period.tries >= OF_AT_LEAST and self.period.right >= (
            NEARLY_ALL * self.period.tries
        )


@dataclass(frozen=True)
class Sheet:
    standing: Standing
    gains: list[Gain]
    comment: Comment | None

    @property
    def pupil(self) -> Student:
        return self.standing.progress.pupil

    @property
    def skills(self) -> list[Shown]:
        return self.standing.can[:MOST_SKILLS]

    @property
    def more_skills(self) -> int:
        return len(self.standing.can[MOST_SKILLS:])


def standings_of(pupils: Sequence[Student]) -> list[Standing]:
    return [Standing(one) for one in trace(pupils)]


def sheets_for(pupils: Sequence[Student]) -> list[Sheet]:
    standings = standings_of(pupils)
    gains = _gains([one.period for one in standings])
    comments = {one.student_id: one for one in Comment.objects.filter(student__in=pupils)}
    return [
        Sheet(one, gains.get(pupil.pk, []), comments.get(pupil.pk))
        for pupil, one in zip(pupils, standings, strict=True)
    ]


def _gains(periods: Sequence[Progress]) -> dict[int, list[Gain]]:
    """Answers are compared only with those to the same skill and deck, given in the same way."""
    first = {one.pupil.pk: one.days[0].date for one in periods if one.days}
    answers = Evidence.objects.filter(
        student__in=first, day__gte=min(first.values(), default=date.max), level__isnull=False
    ).exclude(kind=Kind.MATCHED)
    sums = answers.values_list("student", "day", "skills", "deck", "kind").annotate(
        good=Count("pk", Q(right=True)), tries=Count("*"), levels=Sum("level")
    )
    days: dict[int, dict[tuple[str, str, str], dict[date, Answers]]]
    days = defaultdict(lambda: defaultdict(dict))
    for pupil, day, skills, deck, kind, right, tries, levels in sums.order_by("day"):
        for skill in skills.split() if day >= first[pupil] else ():
            course = days[pupil][skill, deck, kind]
            had = course.get(day, Answers(0, 0, 0))
            course[day] = Answers(had.right + right, had.tries + tries, had.levels + levels)
    return {pupil: _best_gains(courses) for pupil, courses in days.items()}


def _best_gains(courses: dict[tuple[str, str, str], dict[date, Answers]]) -> list[Gain]:
    found: dict[str, Gain] = {}
    in_order = {alike: list(days.values()) for alike, days in courses.items()}
    for (skill, *_alike), (before, after) in improved(in_order):
        figures = before.right, before.tries, after.right, after.tries
        # Two skills that the same cards need would say the same twice.
        if skill in SKILLS and all(figures != one[1:] for one in found.values()):
            found.setdefault(skill, Gain(SKILLS[skill].name, *figures))
    return list(found.values())[:MOST_GAINS]
