"""What finished matches have shown of each pupil, and the mastery that follows from it."""

from collections.abc import Iterable
from typing import Any

from django.db import connection

from classroom.roster.models import Student
from games.engine.players import Player
from games.learning.evidence import Evidence, Kind
from games.learning.mastery import Try, neediest_skill, recent_error, traced

# Written out because every table waits for it. A move without a browser's id was a bot's,
# also where the seat is a pupil's.
INSERT = """
    INSERT INTO play_evidence (student_id, seat_id, move_number, made,
        text, kind, "right", took_ms, skills, taken_for, mistake)
    SELECT seat.student_id, seat.id, move.number, move.stored, %s, %s, %s, %s, %s, %s, %s
    FROM play_move move
    JOIN play_seat seat ON seat.match_id = move.match_id AND seat.number = move.seat
    WHERE move.match_id = %s AND move.number = %s
        AND move.token != '' AND seat.student_id IS NOT NULL
"""


def store_evidence(match_id: int, evidence: Iterable[tuple[int, int, Evidence]]) -> None:
    """As `Match.evidence` gives it, for moves that are stored."""
    rows = [(*columns_of(found).values(), match_id, number) for number, _seat, found in evidence]
    with connection.cursor() as cursor:
        cursor.executemany(INSERT, rows)


def columns_of(found: Evidence) -> dict[str, Any]:
    """In the order of `INSERT`."""
    return {
        "text": found.text,
        "kind": found.kind.value,
        "right": found.right,
        "took_ms": found.took,
        "skills": " ".join(found.skills),
        "taken_for": found.diagnosis.taken_for if found.diagnosis else "",
        "mistake": (found.diagnosis and found.diagnosis.mistake) or "",
    }


def player_of(pupil: Student) -> Player:
    tries = _tries_of(pupil)
    return Player(pupil.level, pupil.time or None, traced(tries), recent_error(tries))


def skill_to_practise(pupil: Student) -> str | None:
    return neediest_skill(_tries_of(pupil))


def _tries_of(pupil: Student) -> list[Try]:
    rows = pupil.evidence.order_by("made", "pk").values_list("skills", "kind", "right")
    return [(skills.split(), Kind(kind), right) for skills, kind, right in rows]
