"""Whether the projector's list of who is missing has to be made again."""

import zlib

from django.utils import timezone

from classroom.play.attendance import PRESENT_FOR, around
from classroom.ui.plain_sql import rows

ROLL = """
    SELECT pupil.id, pupil.name, COALESCE(pupil.last_seen BETWEEN %s AND %s, FALSE)
    FROM roster_student_classes member JOIN roster_student pupil ON pupil.id = member.student_id
    WHERE member.schoolclass_id = %s ORDER BY member.student_id
"""


def roll_call(class_id: int) -> str:
    """A digest of the class's names, and of who is here."""
    roll = rows(ROLL, *around(timezone.now(), PRESENT_FOR), class_id)
    return f"{zlib.crc32(repr(roll).encode()):x}"
