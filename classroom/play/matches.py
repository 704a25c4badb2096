"""Dealing a table's matches and closing them."""

from collections.abc import Sequence

import msgspec
from django.db import connection, transaction
from django.db.models import Sum
from django.utils import timezone

from classroom.accounts.models import Teacher
from classroom.play.chance import DealersChance
from classroom.play.learning import player_of
from classroom.play.models import Lesson, Match, Seat, Setup, Table, TablePlan
from classroom.roster.models import Student
from classroom.ui.plain_sql import rows
from games.engine.players import Player, Result, Strength

Sitter = Student | Teacher | Strength

# Written out because every table waits for them.
END = "UPDATE play_match SET ended = %s WHERE id = %s"
INSERT_SCORE = """
    INSERT INTO play_score (seat_id, place, points)
    SELECT id, %s, %s FROM play_seat WHERE match_id = %s AND number = %s
"""
STAND_INS = """
    SELECT seat.student_id, seat.stand_in FROM play_table t
    JOIN play_match m ON m.table_id = t.id JOIN play_seat seat ON seat.match_id = m.id
    WHERE t.lesson_id = %s AND NOT seat."left" ORDER BY m.id
"""


def open_table(
    setup: Setup,
    sitters: Sequence[Sitter],
    lesson: Lesson | None = None,
    number: int = 1,
    deal_json: str = "",
) -> Match:
    deal_json = deal_json or shuffle(setup, sitters)
    with transaction.atomic():
        table = Table.objects.create(lesson=lesson, number=number, setup=setup)
        if lesson:
            plan = lesson.plans.filter(number=number).first() or TablePlan(lesson=lesson)
            plan.number, plan.table_id = number, table.pk
            plan.save()
            plan.pupils.set(sitter for sitter in sitters if isinstance(sitter, Student))
        return _seat(table, 1, sitters, deal_json)


def close(match_id: int, result: Result) -> None:
    rows(END, timezone.now(), match_id)
    scores = enumerate(zip(result.places, result.points, strict=True))
    with connection.cursor() as cursor:
        cursor.executemany(INSERT_SCORE, [(*score, match_id, seat) for seat, score in scores])


def play_on(closed: Match) -> None:
    """Deal again, unless the table has reached its target or its lesson has ended."""
    table = closed.table
    is_too_late = table.lesson and table.lesson.ended
    if closed.game.plays_on(closed.deal, _totals_after(closed)) and not is_too_late:
        sitters = [_sitter(seat) for seat in closed.seats.select_related("student", "teacher")]
        _seat(table, closed.number + 1, sitters, shuffle(table.setup, sitters))


def _totals_after(match: Match) -> list[int]:
    """Each seat's points in the table's matches up to and including this one."""
    seats = Seat.objects.filter(match__table=match.table_id, match__number__lte=match.number)
    totals = seats.values("number").annotate(total=Sum("score__points", default=0))
    return [row["total"] for row in totals.order_by("number")]


def shuffle(setup: Setup, sitters: Sequence[Sitter]) -> str:
    """Best done outside a transaction, so that other tables' moves do not wait for the algebra."""
    players = [_player(sitter) for sitter in sitters]
    deal = setup.game.deal(setup.chosen, setup.deck, players, DealersChance())
    return msgspec.json.encode(deal).decode()


def _seat(table: Table, number: int, sitters: Sequence[Sitter], deal_json: str) -> Match:
    away = _away_from(table.lesson) if table.lesson else set()
    match = table.matches.create(number=number, deal_json=deal_json)
    Seat.objects.bulk_create(
        Seat(
            match=match,
            number=seat,
            student=sitter if isinstance(sitter, Student) else None,
            teacher=sitter if isinstance(sitter, Teacher) else None,
            bot_strength=sitter if isinstance(sitter, Strength) else "",
            stand_in=isinstance(sitter, Student) and sitter.pk in away,
        )
        for seat, sitter in enumerate(sitters)
    )
    return match


def _away_from(lesson: Lesson) -> set[int | None]:
    """The pupils whose last seat a bot was holding. It goes on until they take it back."""
    return {pupil for pupil, stand_in in dict(rows(STAND_INS, lesson.pk)).items() if stand_in}


def _player(sitter: Sitter) -> Player:
    return player_of(sitter) if isinstance(sitter, Student) else Player()


def _sitter(seat: Seat) -> Sitter:
    pupil = None if seat.left else seat.student
    return pupil or seat.teacher or Strength(seat.bot_strength or Strength.MEDIUM)
