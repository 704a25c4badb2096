"""Who has finished. The screen may be projected, so it has nobody's score or extra time."""

from dataclasses import dataclass
from math import ceil

from django.db.models import Q
from django.utils import timezone

from classroom.checks import sittings
from classroom.checks.models import Check
from classroom.joining.models import Claim
from classroom.play import lessons
from classroom.play.attendance import OFFLINE_AFTER
from classroom.roster.names import sort_key


@dataclass(frozen=True)
class Taker:
    name: str
    is_here: bool


class Progress:
    def __init__(self, check: Check) -> None:
        now = timezone.now()
        # Those who have finished are let go when it begins to close.
        this_time = Q(match__ended=None) | Q(match__ended__gte=check.opened)
        papers = sittings.read(check.sittings.filter(this_time))
        self.is_after = any(paper.sitting.is_after for paper in papers)
        self.called = len(papers)
        self.finished: list[Taker] = []
        self.working: list[Taker] = []
        self.ready: list[Taker] = []
        self.absent: list[Taker] = []
        for paper in sorted(papers, key=lambda one: sort_key(one.sitting.student.name)):
            is_here = paper.is_heard(now, OFFLINE_AFTER)
            if paper.state.has_begun:
                group = self.finished if paper.has_finished else self.working
            else:
                group = self.ready if is_here else self.absent
            group.append(Taker(paper.sitting.student.name, is_here))
        ends = [paper.sitting.match.table.ends for paper in papers if paper.state.is_working]
        last = max(filter(None, ends), default=None)
        self.minutes_left = last and max(ceil((last - now).total_seconds() / 60), 1)
        self.lesson = lessons.open_lesson_of(check.school_class) if self.absent else None

    @property
    def waiting_to_join(self) -> int:
        return Claim.objects.filter(lesson=self.lesson, state=Claim.State.WAITING).count()
