"""Sittings with what their logs say, read in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

import msgspec
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from classroom.checks.models import Sitting
from classroom.play.log import move_log
from classroom.play.models import Move
from games.check import CHECK
from games.check.deal import Deal
from games.check.state import State
from games.engine.match import Match


@dataclass(frozen=True)
class Paper:
    sitting: Sitting
    state: State
    seat_id: int
    began: datetime | None
    heard: datetime | None
    """When the pupil's browser last gave a sign of life."""
    is_disowned: bool = False
    """Someone else sat it under the pupil's name."""

    @property
    def has_finished(self) -> bool:
        return self.state.has_begun and not self.state.is_working

    @property
    def counts(self) -> bool:
        """A blank one counts only if the pupil had their time."""
        state = self.state
        is_lost = self.sitting.interrupted and not state.answers
        return state.has_ended and state.has_begun and not (is_lost or self.is_disowned)

    @property
    def unanswered(self) -> int:
        return len(self.state.deal.cards) - len(self.state.answers)

    @property
    def is_cut_short(self) -> bool:
        return self.sitting.interrupted and bool(self.unanswered)

    def is_heard(self, now: datetime, within: timedelta) -> bool:
        return self.heard is not None and now - self.heard <= within


def read(sittings: QuerySet[Sitting]) -> list[Paper]:
    """The oldest first."""
    rows = sittings.select_related("student", "match__table").order_by("pk")
    found = list(rows.annotate(seat=F("match__seats"), heard=F("match__seats__heard")))
    logs = defaultdict(list)
    moves = Move.objects.filter(match__in=sittings.values("match"))
    for row in moves.values_list(*move_log.PlainMove.__struct_fields__):
        logs[row[0]].append(move_log.PlainMove(*row))

    papers = []
    for sitting in found:
        log = logs[sitting.match_id]
        deal = msgspec.json.decode(sitting.match.deal_json, type=Deal)
        state = Match(CHECK, deal, (move_log.entry_of(move, CHECK) for move in log)).state
        moved = [move.stored for move in log if move.seat is not None]
        heard = max(filter(None, [sitting.heard, *moved[-1:]]), default=None)
        is_disowned = any(move.seat is not None and not move.token for move in log)
        began = moved[0] if moved else None
        papers.append(Paper(sitting, state, sitting.seat, began, heard, is_disowned))
    return papers


def counted(papers: Iterable[Paper], *, is_after: bool) -> dict[int, Paper]:
    """By pupil, of one check."""
    own = (one for one in papers if one.sitting.is_after == is_after and one.counts)
    return {one.sitting.student_id: one for one in own}


def not_counted(sittings: QuerySet[Sitting]) -> list[int]:
    """The ids of the ended ones that count for nothing. Only the few logs in doubt are read."""
    not_the_pupils = Move.objects.filter(match=OuterRef("match"), token="").exclude(seat=None)
    in_doubt = sittings.exclude(match__ended=None).filter(
        Q(interrupted=True) | Exists(not_the_pupils)
    )
    return [paper.sitting.pk for paper in read(in_doubt) if not paper.counts]
