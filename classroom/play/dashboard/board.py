"""Every table and every pupil of an open lesson, at a glance."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import timedelta
from functools import cached_property
from itertools import chain

from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import Struct

from classroom.play import models
from classroom.play.attendance import OFFLINE_AFTER, PRESENT_FOR, around
from classroom.play.dashboard import stored
from classroom.play.dashboard.following import SeatSoFar, Try, follow, stored_tries
from classroom.play.dashboard.needs import Need, need_at, need_from, need_to_work, stands_still
from classroom.play.dashboard.stored import LatestMatch, Plan, Pupil, Seat
from classroom.play.dealing.seating import clashes
from classroom.play.results.standings import name_of_other, ranked
from classroom.roster.models import Student
from classroom.roster.names import sort_key
from games.engine.game import AnyGame
from games.registry import GAMES

LAST_MINUTES = timedelta(minutes=2)


class Row(Struct, frozen=True):
    """A bot has no pupil, and a pupil who is yet to be dealt in has no seat."""

    name: str
    pupil_id: int | None = None
    table: int | None = None
    need: Need | None = None
    seat: int | None = None
    """Its id."""
    progress: SeatSoFar | None = None
    is_playing: bool = False
    stand_in: bool = False
    place: int | None = None
    total: int | None = None
    """Points towards a target."""
    moves_to: int | None = None
    is_missing: bool = False

    @property
    def pupil(self) -> Student | None:
        return Student(pk=self.pupil_id, name=self.name) if self.pupil_id else None


class Tile(Struct, frozen=True):
    plan: Plan
    match: LatestMatch | None
    rows: list[Row]
    is_full: bool
    has_clash: bool
    is_idle: bool
    is_paused: bool
    goes_on: bool
    """It has finished, and is dealt to without the teacher."""

    @property
    def is_playing(self) -> bool:
        return self.match is not None and not self.match.has_ended

    @property
    def game(self) -> AnyGame | None:
        return GAMES[self.match.game_id] if self.match else None


class Board:
    def __init__(self, lesson: models.Lesson) -> None:
        self.lesson = lesson
        self._now = now = timezone.now()
        self.pupils = stored.pupils(lesson.pk, lesson.school_class_id, around(now, PRESENT_FOR))
        self.apart = stored.pairs_apart(lesson.school_class_id)
        self._table_of = {pupil.pk: pupil.table for pupil in self.pupils}
        self._here = {pupil.pk for pupil in self.pupils if pupil.is_present}
        self._planned: dict[int | None, list[Pupil]] = defaultdict(list)
        for pupil in self.pupils:
            self._planned[pupil.table].append(pupil)

        plans = stored.plans(lesson.pk)
        matches = [match for _plan, match in plans if match]
        self._seats = stored.seats([match.pk for match in matches], now - OFFLINE_AFTER)
        self._followers = follow(lesson.pk, {match: self._seats[match.pk] for match in matches})
        self._playing = {
            seat.pupil_id
            for match in matches
            for seat in self._seats[match.pk]
            if not (match.has_ended or seat.left)
        }
        self.has_begun = bool(matches or self._dealt_to)
        self.tiles = [self._tile(plan, match) for plan, match in plans]
        self.unseated = self._unseated()
        self.rows = [row for tile in self.tiles for row in tile.rows] + self.unseated

    @property
    def present(self) -> int:
        return len(self._here)

    @property
    def in_need(self) -> list[Row]:
        """A table that stands still has a row of its own, without a pupil."""
        idle = [Row("", None, t.plan.number, Need("idle")) for t in self.tiles if t.is_idle]
        needy = [(row.need.urgency, row) for row in idle + self.rows if row.need]
        return [row for _urgency, row in sorted(needy, key=lambda pair: pair[0])]

    @property
    def to_deal(self) -> int:
        """Those who wait, unless they are to join a table that is playing."""
        playing = {tile.plan.number for tile in self.tiles if tile.is_playing}
        waiting = (p for p in self.pupils if p.is_present and p.pk not in self._playing)
        return sum(pupil.table not in playing for pupil in waiting)

    @property
    def is_playing(self) -> bool:
        return any(tile.is_playing for tile in self.tiles)

    @property
    def is_ending(self) -> bool:
        left = self.lesson.time_left
        return left is not None and left <= LAST_MINUTES

    @property
    def may_add_time(self) -> bool:
        lesson = self.lesson
        return bool(
            lesson.tables_end if lesson.is_running else lesson.minutes and lesson.play_ended
        )

    def row_of(self, pupil: Student) -> Row:
        """Of a pupil who is about to change tables, the seat that they have now."""
        own = (row for row in self.rows if row.pupil_id == pupil.pk)
        return max(own, key=lambda row: row.seat is not None, default=Row(pupil.name, pupil.pk))

    def latest_tries(self, pupil: Student) -> tuple[Try, ...]:
        """A match that the pupil has left may not have stored theirs yet."""
        own = (seat for seat in chain(*self._seats.values()) if seat.pupil_id == pupil.pk)
        latest_first = sorted(own, key=lambda seat: -seat.match_id)
        known = [self._followers[seat.match_id].seats[seat.number].tries for seat in latest_first]
        known.append(stored_tries(self.lesson.pk, [pupil.pk])[pupil.pk])
        return max(filter(None, known), key=lambda tries: tries[-1].made, default=())

    @cached_property
    def _dealt_to(self) -> set[int | None]:
        return stored.dealt_to(self.lesson.pk)

    def _tile(self, plan: Plan, match: LatestMatch | None) -> Tile:
        rows, is_idle = [], False
        if match:
            seats, progress = self._seats[match.pk], self._followers[match.pk].seats
            is_on = not match.has_ended and any(seat.is_heard for seat in seats)
            is_idle = is_on and stands_still(progress, self.lesson, self._now)
            places = _places(match, seats)
            rows = [
                self._seat_row(plan, match, seat, so_far, is_idle, places.get(seat.number))
                for seat, so_far in zip(seats, progress, strict=True)
                if not (match.has_ended and self._is_elsewhere(seat, plan))
            ]
        seated = {row.pupil_id for row in rows}
        planned = self._planned[plan.number]
        rows += [self._row(pupil) for pupil in _by_name(p for p in planned if p.pk not in seated)]
        is_full = len(planned) >= self.lesson.setup.game.players[-1]
        has_clash = bool(self.apart and clashes([pupil.pk for pupil in planned], self.apart))
        is_paused = bool(self.lesson.paused)
        goes_on = bool(match and match.has_ended and (match.plays_on or self._is_due(planned)))
        return Tile(plan, match, rows, is_full, has_clash, is_idle, is_paused, goes_on)

    def _is_due(self, planned: list[Pupil]) -> bool:
        here = (pupil.pk for pupil in planned if pupil.is_present)
        return self.lesson.is_running and any(pk not in self._sitting_out for pk in here)

    @cached_property
    def _sitting_out(self) -> set[int]:
        return stored.sitting_out(self.lesson.pk)

    def _is_elsewhere(self, seat: Seat, plan: Plan) -> bool:
        return bool(
            seat.left or (seat.pupil_id and self._table_of.get(seat.pupil_id) != plan.number)
        )

    def _seat_row(
        self,
        plan: Plan,
        match: LatestMatch,
        seat: Seat,
        progress: SeatSoFar,
        is_idle: bool,
        place: int | None,
    ) -> Row:
        is_playing = not match.has_ended
        if seat.pupil_id is None or seat.left:
            name = (
                _("Bot for %(name)s") % {"name": seat.name}
                if seat.pupil_id
                else name_of_other(models.Seat(number=seat.number, bot_strength=seat.bot_strength))
            )
            total = None if seat.left else seat.total
            return Row(
                name,
                seat=seat.pk,
                progress=progress,
                is_playing=is_playing,
                place=place,
                total=total,
            )
        need = need_at(match, seat, progress, self.lesson, self._now)
        if not seat.stand_in and (need is None or (is_idle and need.kind != "offline")):
            need = need_from(progress.tries)
            if not need and is_playing and not is_idle and self._followers[match.pk].has_work:
                need = need_to_work(match, seat, progress, self.lesson, self._now)
        planned = self._table_of.get(seat.pupil_id)
        return Row(
            seat.name,
            seat.pupil_id,
            plan.number,
            need,
            seat.pk,
            progress,
            is_playing,
            stand_in=seat.stand_in,
            place=place,
            total=seat.total,
            moves_to=None if planned == plan.number else planned,
            is_missing=seat.pupil_id not in self._here,
        )

    def _row(self, pupil: Pupil, need: Need | None = None) -> Row:
        return Row(pupil.name, pupil.pk, pupil.table, need, is_missing=not pupil.is_present)

    def _unseated(self) -> list[Row]:
        """A latecomer needs the teacher. One who was sent to practise does not."""
        shown = {row.pupil_id for tile in self.tiles for row in tile.rows}
        return [
            self._row(pupil, Need("waiting") if self._is_late(pupil) else None)
            for pupil in _by_name(pupil for pupil in self.pupils if pupil.pk not in shown)
        ]

    def _is_late(self, pupil: Pupil) -> bool:
        is_left_to_the_teacher = self.has_begun and not self.lesson.is_running
        return is_left_to_the_teacher and pupil.is_present and pupil.pk not in self._dealt_to


def _places(match: LatestMatch, seats: list[Seat]) -> dict[int, int | None]:
    """By seat, once they are final."""
    if not match.has_ended or match.plays_on:
        return {}
    rows = ranked([(seat.number, seat.points, seat.total) for seat in seats])
    return {row.seat: row.place for row in rows}


def _by_name(pupils: Iterable[Pupil]) -> list[Pupil]:
    return sorted(pupils, key=lambda pupil: sort_key(pupil.name))
