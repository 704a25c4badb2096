"""Pupils against skills."""

from collections.abc import Sequence
from functools import cache

from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.reports.progress.links import pupil_tries
from classroom.reports.progress.needs import ClassSkill
from classroom.reports.progress.stages import SIGNS, WORDS, SkillProgress
from classroom.reports.progress.tracing import Progress


def rows_of(
    pupils: Sequence[Progress], skills: Sequence[ClassSkill]
) -> list[tuple[Progress, SafeString]]:
    """Each pupil's cells as markup. A template takes five times as long over 640 of them."""
    stages = {stage: escape(str(words)) for stage, words in WORDS.items()}
    untried = f'<td><span class="unseen">{escape(_("Not tried"))}</span></td>'

    @cache
    def tries(count: int) -> str:
        return escape(ngettext("%(count)s try", "%(count)s tries", count) % {"count": count})

    def cell(one: SkillProgress | None, href: str) -> str:
        if one is None:
            return untried
        stage = one.stage
        return (
            f'<td><a class="{stage}" href="{href}&amp;skill={one.skill.id}" title="{stages[stage]}"'
            f' aria-label="{stages[stage]}, {tries(one.tries)}"><b>{SIGNS[stage]}</b> {one.tries}'
            "</a></td>"
        )

    def cells(progress: Progress) -> SafeString:
        href = escape(pupil_tries(progress.pupil))
        return SafeString("".join(cell(progress.by_skill.get(s.skill.id), href) for s in skills))

    return [(progress, cells(progress)) for progress in pupils]
