"""In a lesson that deals by itself, a bot takes the seat of a pupil whom the others wait for."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta

from django.db.models import OuterRef, Q, Subquery
from django.db.models.functions import Coalesce, Greatest
from django.utils import timezone

from classroom.play import lessons, stand_ins
from classroom.play.attendance import OFFLINE_AFTER
from classroom.play.dashboard.board import Board, Row
from classroom.play.models import Lesson, Move, Seat
from classroom.play.stopwatch import Stopwatch

QUIET_FOR = timedelta(seconds=90)
# How long each reason must last.
PATIENCE = {
    "offline": timedelta(seconds=30),
    "missed": timedelta(seconds=10),
    "stuck": timedelta(seconds=75),
}

# By seat and reason.
_held_up = Stopwatch[tuple[int, str]]()


def replace_the_absent() -> None:
    found = [one for lesson, quiet in _suspects().items() for one in _holding_up(lesson, quiet)]
    for (seat_id, reason), lasted in _held_up.note(found).items():
        if lasted >= PATIENCE[reason] and (seat := Seat.objects.filter(pk=seat_id).first()):
            stand_ins.take_over(seat)


def _suspects() -> dict[Lesson, set[int]]:
    """Seats that have long made no move, or are not heard. Other lessons' boards are not read."""
    if not (going := {one.pk: one for one in lessons.running() if not one.paused}):
        return {}
    now = timezone.now()
    own_moves = Move.objects.filter(match=OuterRef("match"), seat=OuterRef("number"))
    last_move = Subquery(own_moves.order_by("-number").values("stored")[:1])
    seats = Seat.objects.filter(
        match__table__plan__lesson__in=going, match__ended=None, stand_in=False, bot_strength=""
    ).alias(
        moved=Greatest(Coalesce(last_move, "match__started"), "match__table__lesson__resumed"),
        last_heard=Coalesce("heard", "match__started"),
    )
    quiet = seats.filter(Q(moved__lt=now - QUIET_FOR) | Q(last_heard__lt=now - OFFLINE_AFTER))
    found = defaultdict(set)
    for lesson_id, seat_id in quiet.values_list("match__table__lesson", "pk"):
        found[going[lesson_id]].add(seat_id)
    return found


def _holding_up(lesson: Lesson, quiet: set[int]) -> Iterator[tuple[int, str]]:
    """Only where another pupil waits: a network that is down takes nobody's seat."""
    board = Board(lesson)
    without_a_limit = {pupil.pk for pupil in board.pupils if not pupil.time_percent}
    for tile in board.tiles:
        pupils = [row for row in tile.rows if row.is_playing and row.pupil_id and not row.stand_in]
        reasons = {row.seat: _reason(row) if row.seat in quiet else "" for row in pupils}
        if all(reasons.values()):
            continue
        for row in pupils:
            reason = reasons[row.seat]
            if row.seat and reason and not (reason == "stuck" and row.pupil_id in without_a_limit):
                yield row.seat, reason


def _reason(row: Row) -> str:
    need = row.need.kind if row.need else ""
    if need != "offline" and row.progress and row.progress.lapses:
        return "missed"
    return need if need in PATIENCE else ""
