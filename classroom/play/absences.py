"""In a lesson that deals by itself, a bot takes the seat of a pupil whom the others wait for."""

from collections.abc import Iterator
from datetime import timedelta

from django.db.models import OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from classroom.play import lessons, stand_ins
from classroom.play.attendance import OFFLINE_AFTER
from classroom.play.dashboard.board import Board
from classroom.play.dashboard.needs import STUCK_AFTER
from classroom.play.models import Lesson, Move, Seat
from classroom.play.stopwatch import Stopwatch

# From when the dashboard first says it.
PATIENCE = {
    "offline": timedelta(seconds=30),
    "lapsing": timedelta(seconds=10),
    "stuck": timedelta(seconds=75),
}

# By seat and need.
_held_up = Stopwatch[tuple[int, str]]()


def replace_the_absent() -> None:
    found = [one for lesson in _with_a_quiet_seat() for one in _holding_up(lesson)]
    for (seat_id, need), lasted in _held_up.note(found).items():
        if lasted >= PATIENCE[need] and (seat := Seat.objects.filter(pk=seat_id).first()):
            stand_ins.take_over(seat)


def _with_a_quiet_seat() -> list[Lesson]:
    """This spares the others the reading of their boards."""
    if not (going := [lesson for lesson in lessons.running() if not lesson.paused]):
        return []
    now = timezone.now()
    own_moves = Move.objects.filter(match=OuterRef("match"), seat=OuterRef("number"))
    seats = Seat.objects.filter(
        match__table__plan__lesson__in=going, match__ended=None, stand_in=False, bot_strength=""
    ).alias(
        moved=Coalesce(
            Subquery(own_moves.order_by("-number").values("stored")[:1]), "match__started"
        ),
        last_heard=Coalesce("heard", "match__started"),
    )
    quiet = seats.filter(Q(moved__lt=now - STUCK_AFTER) | Q(last_heard__lt=now - OFFLINE_AFTER))
    wanted = set(quiet.values_list("match__table__lesson", flat=True))
    return [lesson for lesson in going if lesson.pk in wanted]


def _holding_up(lesson: Lesson) -> Iterator[tuple[int, str]]:
    """Only where another pupil is there to wait: a network that is down takes nobody's seat."""
    board, now = Board(lesson), timezone.now()
    without_a_limit = {pupil.pk for pupil in board.pupils if not pupil.time_percent}
    for tile in board.tiles:
        pupils = [row for row in tile.rows if row.is_playing and row.pupil_id and not row.stand_in]
        needs = {row.pupil_id: row.need.kind if row.need else "" for row in pupils}
        if all(need in ("offline", "lapsing") for need in needs.values()) or len(pupils) == 1:
            continue
        for row in pupils:
            need = needs[row.pupil_id]
            answered = row.progress and row.progress.answered
            is_working = need == "lapsing" and answered and now - answered < STUCK_AFTER
            is_let_be = is_working or (need == "stuck" and row.pupil_id in without_a_limit)
            if row.seat and need in PATIENCE and not is_let_be:
                yield row.seat, need
