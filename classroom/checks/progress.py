"""Who has finished, while a check is on. It holds no score, since the screen may be projected."""

from dataclasses import dataclass
from math import ceil

from django.utils import timezone

from classroom.checks import sittings
from classroom.checks.models import Check
from classroom.play.attendance import OFFLINE_AFTER
from classroom.roster.names import sort_key


@dataclass(frozen=True)
class Taker:
    name: str
    is_here: bool
    minutes_left: int | None


class Progress:
    def __init__(self, check: Check) -> None:
        now = timezone.now()
        papers = sittings.read(check.sittings.filter(match__ended=None))
        self.is_after = any(paper.sitting.is_after for paper in papers)
        self.called = len(papers)
        self.finished: list[Taker] = []
        self.working: list[Taker] = []
        self.ready: list[Taker] = []
        self.absent: list[Taker] = []
        for paper in sorted(papers, key=lambda one: sort_key(one.sitting.student.name)):
            ends, is_here = paper.sitting.match.table.ends, paper.is_heard(now, OFFLINE_AFTER)
            left = max(ceil((ends - now).total_seconds() / 60), 1) if ends else None
            if paper.state.has_begun:
                group = self.finished if paper.has_finished else self.working
            else:
                group = self.ready if is_here else self.absent
            group.append(Taker(paper.sitting.student.name, is_here, left))
