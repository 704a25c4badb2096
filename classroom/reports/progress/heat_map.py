"""Pupils against skills."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from classroom.reports.progress.links import pupil_tries
from classroom.reports.progress.needs import ClassSkill
from classroom.reports.progress.stages import SIGNS, WORDS, SkillProgress
from classroom.reports.progress.topics import Topic
from classroom.reports.progress.tracing import Progress
from classroom.roster.models import Student

MOST_COLUMNS = 14
# Of those who have played, the share with a stage that gives a skill its column.
FILLED = 2 / 3


@dataclass(frozen=True)
class HeatMap:
    pupils: Sequence[Progress]
    topics: Sequence[Topic[ClassSkill]]

    @classmethod
    def of_the_latest(
        cls, pupils: Sequence[Progress], topics: Sequence[Topic[ClassSkill]]
    ) -> "HeatMap":
        """Only skills in which most have a stage, and as many whole topics as fit."""
        shown, columns = [], 0
        for topic in topics:
            filled = [one for one in topic.skills if one.judged >= one.players * FILLED]
            del filled[MOST_COLUMNS:]
            columns += len(filled)
            if filled and columns <= MOST_COLUMNS:
                shown.append(Topic(topic.id, filled))
        return cls(pupils, shown)

    @cached_property
    def skills(self) -> list[ClassSkill]:
        return [one for topic in self.topics for one in topic.skills]

    @cached_property
    def _with_a_stage(self) -> set[int]:
        tried = (pair for skill in self.skills for pair in skill.pupils)
        return {pupil.pk for pupil, one in tried if one.is_judged}

    @property
    def rows(self) -> list[tuple[Progress, SafeString]]:
        shown = [one for one in self.pupils if one.pupil.pk in self._with_a_stage]
        return _rows(shown, self.skills)

    @property
    def left_out(self) -> list[Student]:
        return [one.pupil for one in self.pupils if one.pupil.pk not in self._with_a_stage]


def _rows(
    pupils: Sequence[Progress], skills: Sequence[ClassSkill]
) -> list[tuple[Progress, SafeString]]:
    """Each pupil's cells as markup. A template takes five times as long over 640 of them."""
    stages = {stage: escape(str(words)) for stage, words in WORDS.items()}
    language = get_language()
    untried = format_html('<td><span class="unseen">{}</span></td>', _("Not tried"))

    def cell(one: SkillProgress | None, href: str) -> str:
        if one is None:
            return untried
        stage, tries = one.stage, _in_words(one.tries, language)
        return (
            f'<td><a class="{stage}" href="{href}&amp;skill={one.skill.id}" title="{stages[stage]}"'
            f' aria-label="{stages[stage]}, {tries}"><b>{SIGNS[stage]}</b> {one.tries}'
            "</a></td>"
        )

    def cells(progress: Progress) -> SafeString:
        href = escape(pupil_tries(progress.pupil))
        return SafeString("".join(cell(progress.by_skill.get(s.skill.id), href) for s in skills))

    return [(progress, cells(progress)) for progress in pupils]


@lru_cache(maxsize=4096)
def _in_words(tries: int, language: str) -> str:
    return escape(ngettext("%(count)s try", "%(count)s tries", tries) % {"count": tries})
