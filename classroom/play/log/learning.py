"""What finished matches have shown of each pupil, and the mastery that follows from it."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

import msgspec
from django.conf import settings
from django.db import connection
from django.db.models import Q
from django.utils import timezone

from classroom.db.raw_sql import rows
from classroom.play.log import days
from classroom.play.models import stock_by_digest
from classroom.roster.models import Student
from games.cards.deck import Deck
from games.engine.players import Player
from games.kinds.names import name_of
from games.learning.days import levels_in
from games.learning.evidence import Evidence
from games.learning.mastery import neediest_skill

# Raw SQL, since these run under the write lock.
DECK = """
    SELECT setup.deck_json, setup.stock_id FROM play_match m
    JOIN play_table t ON t.id = m.table_id JOIN play_setup setup ON setup.id = t.setup_id
    WHERE m.id = %s
"""
PUPILS = """
    SELECT seat.number, seat.id, seat.student_id, (
        SELECT MAX(teacher.time_zone) FROM roster_student_classes member
        JOIN roster_schoolclass_teachers teaches ON teaches.schoolclass_id = member.schoolclass_id
        JOIN accounts_teacher teacher ON teacher.id = teaches.teacher_id
        WHERE member.student_id = seat.student_id)
    FROM play_seat seat WHERE seat.match_id = %s AND seat.student_id IS NOT NULL
"""
# A move without a browser's id was a bot's, also where the seat is a pupil's.
OWN_MOVES = "SELECT number, stored FROM play_move WHERE match_id = %s AND token != ''"
INSERT = "INSERT INTO play_evidence ({}) VALUES ({})"


class Source(NamedTuple):
    """What a try's row says of the deck."""

    deck: str
    kind: str
    levels: dict[str, int]


def store_evidence(match_id: int, evidence: Iterable[tuple[int, int, Evidence]]) -> None:
    """As `Match.evidence` gives it, for moves that are stored."""
    if not (tries := rows_for(match_id, evidence)):
        return
    insert = INSERT.format(
        ", ".join(f'"{one}"' for one in tries[0]), ", ".join(["%s"] * len(tries[0]))
    )
    adapt = connection.ops.adapt_datetimefield_value
    adapted = (one | {"made": adapt(one["made"]), "day": one["day"].isoformat()} for one in tries)
    with connection.cursor() as cursor:
        cursor.executemany(insert, [tuple(one.values()) for one in adapted])
    days.sum_up((one["student_id"], one["day"]) for one in tries)


def rows_for(match_id: int, evidence: Iterable[tuple[int, int, Evidence]]) -> list[dict[str, Any]]:
    """The columns of each try that a pupil made."""
    if not (evidence := list(evidence)):
        return []
    source = source_of(*rows(DECK, match_id)[0])
    pupils = {number: rest for number, *rest in rows(PUPILS, match_id)}
    stored = dict(rows(OWN_MOVES, match_id))
    tries = []
    for number, seat, found in evidence:
        if seat in pupils and number in stored:
            seat_id, pupil_id, zone = pupils[seat]
            made = _aware(stored[number])
            day = made.astimezone(ZoneInfo(zone or settings.TIME_ZONE)).date()
            whose = {"student_id": pupil_id, "seat_id": seat_id, "move_number": number}
            tries.append(whose | {"made": made, "day": day} | columns_of(found, source))
    return tries


def _aware(stored: datetime) -> datetime:
    """SQLite gives a time without its zone."""
    return stored.replace(tzinfo=stored.tzinfo or connection.timezone)


@lru_cache(maxsize=64)
def source_of(deck_json: str, digest: str | None) -> Source:
    deck = msgspec.json.decode(deck_json, type=Deck) if deck_json else Deck("", "", ())
    deck = stock_by_digest(digest) if digest else deck
    return Source(deck.id, name_of(deck.kind), levels_in(deck))


def columns_of(found: Evidence, source: Source) -> dict[str, Any]:
    mistake, *others = (found.diagnosis and found.diagnosis.mistakes) or [""]
    return {
        "text": found.text,
        "kind": found.kind.value,
        "right": found.right,
        "helped": found.helped,
        "took_ms": found.took,
        "deck": source.deck,
        "deck_kind": source.kind,
        "level": source.levels.get(found.text),
        "skills": " ".join(found.skills),
        "other_skills": " ".join(found.other_skills),
        "answer": found.answer,
        "taken_for": found.diagnosis.taken_for if found.diagnosis else "",
        "mistake": mistake,
        "other_mistakes": " ".join(others),
    }


class Histories:
    """Pupils' days of tries. One is shared by all the steps of a teacher's tap."""

    def __init__(self) -> None:
        self._days: dict[int, list[days.DatedDay]] = {}

    def read(self, pupils: Iterable[Student]) -> None:
        """In one query. Of those who were read before, only the days that may have changed."""
        known, new = list(self._days), {pupil.pk for pupil in pupils} - self._days.keys()
        yesterday = timezone.localdate() - timedelta(days=1)
        lately = Q(day__gte=yesterday, day__lte=timezone.localdate() + days.TIME_ZONES_DIFFER)
        found = days.days_of(Q(student__in=new) | (Q(student__in=known) & lately))
        for pk in (*known, *new):
            older = [day for day in self._days.get(pk, ()) if day.date < yesterday]
            self._days[pk] = older + found[pk]

    def _days_of(self, pupil: Student) -> list[days.DatedDay]:
        if pupil.pk not in self._days:
            self.read([pupil])
        return self._days[pupil.pk]

    def player(self, pupil: Student) -> Player:
        return Player.knowing(self._days_of(pupil), pupil.level, pupil.time or None)

    def skill_to_practise(self, pupil: Student) -> str | None:
        return neediest_skill(self._days_of(pupil))
