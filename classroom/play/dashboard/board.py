"""Every table and every pupil of an open lesson, at a glance."""

from dataclasses import dataclass

from django.utils import timezone

from classroom.play.attendance import attendance_at
from classroom.play.dashboard.following import SeatSoFar
from classroom.play.dashboard.needs import Need, need_at, need_from
from classroom.play.dashboard.played import Played, played_in, tries_by_pupil
from classroom.play.grouping import pairs_apart
from classroom.play.models import Lesson, Match, Seat, TablePlan
from classroom.play.seating import clashes
from classroom.play.standings import name_of_other
from classroom.roster.models import Student


@dataclass(frozen=True)
class Row:
    """A bot has no pupil, and a pupil who is yet to be dealt in has no seat."""

    name: str
    pupil: Student | None = None
    seat: Seat | None = None
    progress: SeatSoFar | None = None
    need: Need | None = None
    table: int | None = None
    moves_to: int | None = None
    is_missing: bool = False


@dataclass(frozen=True)
class Tile:
    plan: TablePlan
    match: Match | None
    rows: list[Row]
    is_full: bool
    has_clash: bool

    @property
    def is_playing(self) -> bool:
        return self.match is not None and self.match.ended is None

    @property
    def watched_seat(self) -> Seat | None:
        return self.match.seats.all()[0] if self.match else None


class Board:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.attendance = attendance_at(lesson)
        self._now = timezone.now()
        played = played_in(lesson)
        self.tries = tries_by_pupil(played)
        plans = list(lesson.plans.prefetch_related("pupils"))
        self._planned = {pupil.pk: plan.number for plan in plans for pupil in plan.pupils.all()}
        self.apart = pairs_apart(lesson.school_class)
        latest: dict[int | None, Played] = {one.match.table_id: one for one in played}
        self.tiles = [self._tile(plan, latest.get(plan.table_id)) for plan in plans]
        self.has_begun = bool(played)
        self.unseated = self._unseated()

    @property
    def rows(self) -> list[Row]:
        return [row for tile in self.tiles for row in tile.rows] + self.unseated

    @property
    def in_need(self) -> list[Row]:
        needy = [(row.need.urgency, row) for row in self.rows if row.need]
        return [row for _urgency, row in sorted(needy, key=lambda pair: pair[0])]

    @property
    def to_deal(self) -> int:
        """Those who wait, unless they are to join a table that is playing."""
        playing = {tile.plan.number for tile in self.tiles if tile.is_playing}
        waiting = self.attendance.waiting
        return sum(self._planned.get(pupil.pk) not in playing for pupil in waiting)

    @property
    def is_playing(self) -> bool:
        return any(tile.is_playing for tile in self.tiles)

    @property
    def ms_left(self) -> int | None:
        if not (ends := self.lesson.tables_end):
            return None
        return max(round((ends - (self.lesson.paused or self._now)).total_seconds() * 1000), 0)

    def row_of(self, pupil: Student) -> Row:
        """Of a pupil who is about to change tables, the seat that they have now."""
        own = (row for row in self.rows if row.pupil == pupil)
        return max(own, key=lambda row: row.seat is not None)

    def _tile(self, plan: TablePlan, played: Played | None) -> Tile:
        rows = [self._seat_row(plan, *seat) for seat in played.seats] if played else []
        if played and played.match.ended:
            rows = [row for row in rows if not row.moves_to]
        seated = {row.pupil for row in rows}
        planned = [p for p in self.attendance.everyone if self._planned.get(p.pk) == plan.number]
        rows += [self._row(pupil, plan.number) for pupil in planned if pupil not in seated]
        is_full = len(planned) >= self.lesson.setup.game.players[-1]
        has_clash = bool(clashes([pupil.pk for pupil in planned], self.apart))
        return Tile(plan, played.match if played else None, rows, is_full, has_clash)

    def _seat_row(self, plan: TablePlan, seat: Seat, progress: SeatSoFar) -> Row:
        pupil = seat.student
        if pupil is None or seat.left:
            return Row(name_of_other(seat), None, seat, progress)
        need = need_at(seat, progress, self.lesson, self._now)
        if need is None and not seat.stand_in:
            need = need_from(self.tries[pupil.pk])
        planned = self._planned.get(pupil.pk)
        moves_to = None if planned == plan.number else planned
        return Row(pupil.name, pupil, seat, progress, need, plan.number, moves_to)

    def _row(self, pupil: Student, table: int | None = None, need: Need | None = None) -> Row:
        is_missing = pupil in self.attendance.missing
        return Row(pupil.name, pupil, need=need, table=table, is_missing=is_missing)

    def _unseated(self) -> list[Row]:
        """A latecomer needs the teacher. One who was sent to practise does not."""
        shown = {row.pupil for tile in self.tiles for row in tile.rows}
        late = [p for p in self.attendance.waiting if self.has_begun and p.pk not in self.tries]
        return [
            self._row(pupil, need=Need("waiting") if pupil in late else None)
            for pupil in self.attendance.everyone
            if pupil not in shown
        ]
