"""What the teacher has decided for a table. It is stored, and a live table only reads it."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime

from classroom.play.models import Lesson, Match
from classroom.ui.plain_sql import aware, marks, rows
from games.engine.players import Strength

# It keeps the table going without winning for a pupil who is not there.
STAND_IN_STRENGTH = Strength.WEAK
# When the class was paused, and when its tables end.
Times = tuple[datetime | None, datetime | None]
# Written out because they are read each time that a browser joins a table.
SEATS = """
    SELECT match_id, number, bot_strength, stand_in, "left", COALESCE(student_id, teacher_id)
    FROM play_seat WHERE match_id IN ({})
"""
TIMES = "SELECT id, paused, tables_end FROM play_lesson WHERE id IN ({}) AND ended IS NULL"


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
    """By the match's id, in at most three queries."""
    seats = defaultdict(list)
    for match_id, *seat in rows(SEATS.format(marks(matches)), *(match.pk for match in matches)):
        seats[match_id].append(seat)
    times = _times_of_lessons(matches) | _pauses_of_practice(matches)
    found = {}
    for match in matches:
        paused, ends = times.get(match.pk, (None, None))
        bots = {
            number: Strength(bot_strength or STAND_IN_STRENGTH)
            for number, bot_strength, stand_in, *_rest in seats[match.pk]
            if bot_strength or stand_in
        }
        left = frozenset(number for number, *_bot, has_left, _who in seats[match.pk] if has_left)
        erased = frozenset(
            number
            for number, bot_strength, *_rest, who in seats[match.pk]
            if who is None and not bot_strength
        )
        count = len(seats[match.pk])
        found[match.pk] = Conditions(paused is not None, ends, bots, left, count, erased)
    return found


def _times_of_lessons(matches: Collection[Match]) -> dict[int, Times]:
    lesson_ids = {match.pk: match.table.lesson_id for match in matches if match.table.lesson_id}
    if not lesson_ids:
        return {}
    wanted = set(lesson_ids.values())
    times = {
        pk: (paused and aware(paused), ends and aware(ends))
        for pk, paused, ends in rows(TIMES.format(marks(wanted)), *wanted)
    }
    return {match: times[lesson] for match, lesson in lesson_ids.items() if lesson in times}


def _pauses_of_practice(matches: Collection[Match]) -> dict[int, Times]:
    """Those who practise while they wait are asked to look up too."""
    if not (practice := [match.pk for match in matches if not match.table.lesson_id]):
        return {}
    match = "school_class__students__seats__match"
    lessons = Lesson.objects.filter(ended=None, paused__isnull=False, **{f"{match}__in": practice})
    return {pk: (paused, None) for pk, paused in lessons.values_list(match, "paused")}
