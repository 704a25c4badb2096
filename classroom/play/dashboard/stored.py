"""What the database holds of an open lesson.

The queries are written out because every dashboard runs them every two seconds, and the ORM
would cost several times all the rest.
"""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from msgspec import Struct

from classroom.play.move_log import PlainMove
from classroom.play.seating import Pairs
from classroom.ui.plain_sql import aware, marks, rows

PUPILS = """
    SELECT pupil.id, pupil.name, pupil.last_seen BETWEEN %s AND %s, (
        SELECT plan.number FROM play_tableplan_pupils chair
        JOIN play_tableplan plan ON plan.id = chair.tableplan_id
        WHERE chair.student_id = pupil.id AND plan.lesson_id = %s
    )
    FROM roster_student_classes member JOIN roster_student pupil ON pupil.id = member.student_id
    WHERE member.schoolclass_id = %s ORDER BY member.student_id
"""
PLANS = """
    SELECT plan.number, plan.table_id, plan.own_setup_id IS NOT NULL,
        m.id, setup.game_id, m.started, m.ended IS NOT NULL, m.plays_on
    FROM play_tableplan plan
    LEFT JOIN play_table t ON t.id = plan.table_id
    LEFT JOIN play_setup setup ON setup.id = t.setup_id
    LEFT JOIN play_match m ON m.id = (SELECT MAX(id) FROM play_match WHERE table_id = t.id)
    WHERE plan.lesson_id = %s ORDER BY plan.number
"""
SEATS = """
    SELECT seat.id, seat.match_id, seat.number, pupil.id, pupil.name, pupil.time,
        seat.bot_strength, seat.stand_in, seat."left", seat.heard > %s, score.points, seat.total
    FROM play_seat seat
    LEFT JOIN roster_student pupil ON pupil.id = seat.student_id
    LEFT JOIN play_score score ON score.seat_id = seat.id
    WHERE seat.match_id IN ({}) ORDER BY seat.match_id, seat.number
"""
APART = """
    SELECT pair.first_id, pair.second_id FROM play_keptapart pair
    JOIN roster_student_classes member ON member.student_id = pair.first_id
    WHERE member.schoolclass_id = %s
"""
DEALT_TO = """
    SELECT DISTINCT seat.student_id FROM play_table t
    JOIN play_match m ON m.table_id = t.id JOIN play_seat seat ON seat.match_id = m.id
    WHERE t.lesson_id = %s
"""
MOVES = """
    SELECT match_id, number, seat, token, table_ms, events_json, stored FROM play_move
    WHERE {} ORDER BY match_id, number
"""
TRIES = """
    SELECT student_id, text, kind, "right", taken_for, mistake, took_ms, made FROM (
        SELECT found.*, ROW_NUMBER() OVER (PARTITION BY seat.student_id ORDER BY found.id DESC) age
        FROM play_table t JOIN play_match m ON m.table_id = t.id
        JOIN play_seat seat ON seat.match_id = m.id
        JOIN play_evidence found ON found.seat_id = seat.id
        WHERE t.lesson_id = %s AND m.id <> %s AND seat.student_id IN ({})
    ) latest WHERE age <= %s ORDER BY id
"""


class Pupil(Struct, frozen=True):
    pk: int
    name: str
    is_present: bool | None
    table: int | None
    """Where they are dealt in the next time."""


class Plan(Struct, frozen=True):
    number: int
    table_id: int | None
    has_own_setup: bool


class LatestMatch(Struct, frozen=True):
    pk: int
    game_id: str
    started: datetime
    has_ended: bool
    plays_on: bool


class Seat(Struct, frozen=True):
    pk: int
    match_id: int
    number: int
    pupil_id: int | None
    name: str
    time_percent: int
    bot_strength: str
    stand_in: bool
    left: bool
    is_heard: bool | None
    """None where the browser has yet to come."""
    points: int | None
    total: int | None


def pupils(lesson_id: int, class_id: int, seen: tuple[datetime, datetime]) -> list[Pupil]:
    return [Pupil(*row) for row in rows(PUPILS, *seen, lesson_id, class_id)]


def plans(lesson_id: int) -> list[tuple[Plan, LatestMatch | None]]:
    return [
        (Plan(*plan), LatestMatch(pk, game_id, aware(started), has_ended, plays_on) if pk else None)
        for *plan, pk, game_id, started, has_ended, plays_on in rows(PLANS, lesson_id)
    ]


def seats(match_ids: list[int], heard_since: datetime) -> dict[int, list[Seat]]:
    found: dict[int, list[Seat]] = {pk: [] for pk in match_ids}
    for row in rows(SEATS.format(marks(match_ids)), heard_since, *match_ids) if found else ():
        found[row[1]].append(Seat(*row))
    return found


def pairs_apart(class_id: int) -> Pairs:
    return {frozenset(pair) for pair in rows(APART, class_id)}


def dealt_to(lesson_id: int) -> set[int | None]:
    return {pupil_id for (pupil_id,) in rows(DEALT_TO, lesson_id)}


def deal_json(match_id: int) -> str:
    return "".join(
        text for (text,) in rows("SELECT deal_json FROM play_match WHERE id = %s", match_id)
    )


def moves_from(first_numbers: Mapping[int, int]) -> list[PlainMove]:
    """For each match, the moves from a number on."""
    if not first_numbers:
        return []
    query = MOVES.format(" OR ".join(["match_id = %s AND number >= %s"] * len(first_numbers)))
    found = rows(query, *(value for pair in first_numbers.items() for value in pair))
    return [
        PlainMove(match_id, number, seat, token, at, events, aware(when))
        for match_id, number, seat, token, at, events, when in found
    ]


def tries(lesson_id: int, pupil_ids: list[int], most: int, but_match: int) -> list[tuple[Any, ...]]:
    """Each pupil's latest in the lesson's finished matches, the oldest first."""
    query = TRIES.format(marks(pupil_ids))
    return rows(query, lesson_id, but_match, *pupil_ids, most) if pupil_ids else []
