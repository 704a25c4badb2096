"""Moves put straight into the log, and who sits where."""

from random import Random

from classroom.play.dealing import matches
from classroom.play.log import move_log
from classroom.play.models import Seat
from tests.tables import position_of, redeal


def table_of(lesson, pupils, number=1):
    """The first of `pupils` begins."""
    match = matches.open_table(lesson.setup, pupils, lesson, number)
    redeal(match, dealer=len(pupils) - 1)
    return match


def store(match, choose, *, ms=10_000, token="tapped", seat=None):
    """The move that `choose` gives for a seat, or else the one in turn, `ms` after the last."""
    position = position_of(match)
    seat = position.state.turn if seat is None else seat
    move = position.read_move(choose(position, seat))
    entry = position.decide(seat, move, position.last_at + ms, Random(0))
    assert move_log.append([move_log.next_move(match.pk, position, entry, token)]) == [True]


def let_time_run_out(match):
    position = position_of(match)
    entry = position.expire(position.deadline, Random(0))
    move_log.append([move_log.next_move(match.pk, position, entry)])


def playing(lesson):
    """By table, the pupils who are in a match."""
    seats = Seat.objects.filter(match__table__lesson=lesson, match__ended=None, left=False)
    found = {}
    for seat in seats.exclude(student=None):
        found.setdefault(seat.match.table.number, set()).add(seat.student)
    return found
