"""What the teacher has decided for a table. It is stored, and a live table only reads it."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db.models import Exists, F, OuterRef, Subquery

from classroom.play.models import Lesson, Match, Seat, Table, TeamMember
from games.engine.players import Strength

# It keeps the table going without winning for a pupil who is not there.
STAND_IN_STRENGTH = Strength.WEAK


@dataclass(frozen=True)
class Conditions:
    paused: bool = False
    ends: datetime | None = None
    bots: dict[int, Strength] = field(default_factory=dict)
    left: frozenset[int] = frozenset()
    seats: int = 0
    erased: frozenset[int] = frozenset()
    teams: dict[int, int] = field(default_factory=dict)
    """By seat, in a race."""


def conditions_of(match: Match) -> Conditions:
    return conditions_at([match])[match.pk]


def conditions_at(matches: Collection[Match]) -> dict[int, Conditions]:
    """By the match's id, in at most two queries."""
    seats = defaultdict(list)
    member = TeamMember.objects.filter(
        student=OuterRef("student"), lesson=OuterRef("match__table__lesson")
    )
    checks = Seat.objects.filter(
        student=OuterRef("student"), match__ended=None, match__table__purpose=Table.Purpose.CHECK
    )
    for seat in Seat.objects.filter(match__in=[match.pk for match in matches]).values(
        "match",
        "number",
        "student",
        "teacher",
        "bot_strength",
        "stand_in",
        "left",
        paused=F("match__table__lesson__paused"),
        tables_end=F("match__table__lesson__tables_end"),
        lesson_ended=F("match__table__lesson__ended"),
        lesson=F("match__table__lesson"),
        own_end=F("match__table__ends"),
        at_a_check=Exists(checks.exclude(pk=OuterRef("pk"))),
        team=Subquery(member.values("team")),
    ):
        seats[seat["match"]].append(seat)
    paused = _paused_practice(matches)
    return {match.pk: _conditions(seats[match.pk], match.pk in paused) for match in matches}


def _conditions(seats: list[Any], is_paused_practice: bool) -> Conditions:
    lesson = seats[0] if seats and not seats[0]["lesson_ended"] else {}
    # While a pupil takes a check, a bot plays for them in a lesson, and their own matches wait.
    away = {seat["number"] for seat in seats if seat["at_a_check"]}
    waits = bool(away) and not seats[0]["lesson"]
    return Conditions(
        paused=waits or is_paused_practice or bool(lesson.get("paused")),
        ends=lesson.get("tables_end") or lesson.get("own_end"),
        bots={
            seat["number"]: Strength(seat["bot_strength"] or STAND_IN_STRENGTH)
            for seat in seats
            if seat["bot_strength"] or seat["stand_in"] or (seat["at_a_check"] and not waits)
        },
        left=frozenset(seat["number"] for seat in seats if seat["left"]) | away,
        seats=len(seats),
        teams={seat["number"]: seat["team"] for seat in seats if seat["team"] is not None},
        erased=frozenset(
            seat["number"]
            for seat in seats
            if not (seat["student"] or seat["teacher"] or seat["bot_strength"])
        ),
    )


def _paused_practice(matches: Collection[Match]) -> list[int]:
    """Those who practise while they wait are asked to look up too."""
    practice = [match.pk for match in matches if match.table.purpose in Table.SELF_PACED]
    if not practice:
        return []
    match = "school_class__students__seats__match"
    lessons = Lesson.objects.filter(ended=None, paused__isnull=False, **{f"{match}__in": practice})
    return list(lessons.values_list(match, flat=True))
