"""What finished matches have shown of each pupil, and the mastery that follows from it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from django.db import connection
from django.db.models import Q

from classroom.play import models
from classroom.roster.models import Student
from games.engine.players import Player
from games.learning.evidence import Evidence, Kind
from games.learning.mastery import Try, neediest_skill, recent_error, traced

# Raw SQL, since this runs under the write lock. A move without a browser's id was a bot's,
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


class Histories:
    """Pupils' tries, oldest first. One is shared by all the steps of a teacher's tap."""

    def __init__(self) -> None:
        self._tries: dict[int, list[Try]] = {}
        self._last_id = 0

    def read(self, pupils: Iterable[Student]) -> None:
        """In one query. Of those who were read before, only the tries that are new."""
        known, new = list(self._tries), {pupil.pk for pupil in pupils} - self._tries.keys()
        self._tries.update({pupil: [] for pupil in new})
        wanted = Q(student__in=new) | Q(student__in=known, pk__gt=self._last_id)
        found = models.Evidence.objects.filter(wanted).order_by("student_id", "made", "pk")
        for pk, pupil, *row in found.values_list("pk", "student", "skills", "kind", "right"):
            self._tries[pupil].append(_try(*row))
            self._last_id = max(self._last_id, pk)

    def _tries_of(self, pupil: Student) -> list[Try]:
        if pupil.pk not in self._tries:
            self.read([pupil])
        return self._tries[pupil.pk]

    def player(self, pupil: Student) -> Player:
        tries = self._tries_of(pupil)
        return Player(pupil.level, pupil.time or None, traced(tries), recent_error(tries))

    def skill_to_practise(self, pupil: Student) -> str | None:
        return neediest_skill(self._tries_of(pupil))


@lru_cache(maxsize=4096)
def _try(skills: str, kind: str, right: bool) -> Try:
    """A class's tries are thousands, of a few hundred sorts."""
    return tuple(skills.split()), Kind(kind), right
