"""Whether the projector's list of who is missing has to be made again."""

import zlib

from django.utils import timezone

from classroom.play.attendance import PRESENT_FOR
from classroom.ui.plain_sql import rows

ROLL = """
    SELECT pupil.id, pupil.name, CASE WHEN pupil.last_seen > %s THEN TRUE ELSE EXISTS (
        SELECT 1 FROM play_table t JOIN play_match m ON m.table_id = t.id AND m.ended IS NULL
        JOIN play_seat seat ON seat.match_id = m.id AND NOT seat."left"
        WHERE t.lesson_id = %s AND seat.student_id = pupil.id
    ) END
    FROM roster_student_classes member JOIN roster_student pupil ON pupil.id = member.student_id
    WHERE member.schoolclass_id = %s ORDER BY member.student_id
"""


def roll_call(lesson_id: int, class_id: int) -> str:
    """A digest of the class's names, and of who is here."""
    roll = rows(ROLL, timezone.now() - PRESENT_FOR, lesson_id, class_id)
    return f"{zlib.crc32(repr(roll).encode()):x}"
