"""What the teacher has decided for a table. It is stored, and a live table only reads it."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime

from django.db.models import BigIntegerField
from django.db.models.functions import Coalesce

from classroom.play.models import Lesson, Match, Seat, Table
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


def conditions_of(match: Match) -> Conditions:
    return conditions_at([match])[match.pk]


def conditions_at(matches: Collection[Match]) -> dict[int, Conditions]:
    """By the match's id, in at most two queries."""
    rows = Seat.objects.filter(match__in=[match.pk for match in matches]).values_list(
        "match",
        "number",
        "bot_strength",
        "stand_in",
        "left",
        Coalesce("student", "teacher", output_field=BigIntegerField()),
        "match__table__lesson__paused",
        "match__table__lesson__tables_end",
        "match__table__lesson__ended",
    )
    seats, erased, times = defaultdict(list), defaultdict(set), {}
    for match_id, number, bot_strength, stand_in, has_left, who, paused, ends, ended in rows:
        if who is None and not bot_strength:
            erased[match_id].add(number)
        bot = bot_strength or (STAND_IN_STRENGTH if stand_in else None)
        seats[match_id].append((number, bot, has_left))
        if not ended:
            times[match_id] = (paused is not None, ends)
    times |= dict.fromkeys(_paused_practice(matches), (True, None))
    return {
        match.pk: Conditions(
            *times.get(match.pk, (False, None)),
            bots={number: Strength(bot) for number, bot, _left in seats[match.pk] if bot},
            left=frozenset(number for number, _bot, has_left in seats[match.pk] if has_left),
            seats=len(seats[match.pk]),
            erased=frozenset(erased[match.pk]),
        )
        for match in matches
    }


def _paused_practice(matches: Collection[Match]) -> list[int]:
    """Those who practise while they wait are asked to look up too."""
    practice = [match.pk for match in matches if match.table.purpose == Table.Purpose.PRACTICE]
    if not practice:
        return []
    match = "school_class__students__seats__match"
    lessons = Lesson.objects.filter(ended=None, paused__isnull=False, **{f"{match}__in": practice})
    return list(lessons.values_list(match, flat=True))
