"""What the teacher has decided for a table. It is stored, and a live table only reads it."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime

from classroom.play.models import Lesson, Match, Seat
from games.engine.players import Strength

# It keeps the table going without winning for a pupil who is not there.
STAND_IN_STRENGTH = Strength.WEAK
# When the class was paused, and when its tables end.
Times = tuple[datetime | None, datetime | None]


@dataclass(frozen=True)
class Conditions:
    paused: bool = False
    ends: datetime | None = None
    bots: dict[int, Strength] = field(default_factory=dict)
    left: frozenset[int] = frozenset()
    seats: int = 0


def conditions_of(match: Match) -> Conditions:
    return conditions_at([match])[match.pk]


def conditions_at(matches: Collection[Match]) -> dict[int, Conditions]:
    """By the match's id, in at most three queries."""
    seats = defaultdict(list)
    fields = ("match_id", "number", "bot_strength", "stand_in", "left")
    for seat in Seat.objects.filter(match__in=matches).values_list(*fields, named=True):
        seats[seat.match_id].append(seat)
    times = _times_of_lessons(matches) | _pauses_of_practice(matches)
    found = {}
    for match in matches:
        paused, ends = times.get(match.pk, (None, None))
        bots = {
            seat.number: Strength(seat.bot_strength or STAND_IN_STRENGTH)
            for seat in seats[match.pk]
            if seat.bot_strength or seat.stand_in
        }
        left = frozenset(seat.number for seat in seats[match.pk] if seat.left)
        found[match.pk] = Conditions(paused is not None, ends, bots, left, len(seats[match.pk]))
    return found


def _times_of_lessons(matches: Collection[Match]) -> dict[int, Times]:
    lesson_ids = {match.pk: match.table.lesson_id for match in matches if match.table.lesson_id}
    if not lesson_ids:
        return {}
    lessons = Lesson.objects.filter(pk__in=set(lesson_ids.values()), ended=None)
    rows = lessons.values_list("pk", "paused", "tables_end")
    times = {pk: (paused, ends) for pk, paused, ends in rows}
    return {match: times[lesson] for match, lesson in lesson_ids.items() if lesson in times}


def _pauses_of_practice(matches: Collection[Match]) -> dict[int, Times]:
    """Those who practise while they wait are asked to look up too."""
    if not (practice := [match.pk for match in matches if not match.table.lesson_id]):
        return {}
    match = "school_class__students__seats__match"
    lessons = Lesson.objects.filter(ended=None, paused__isnull=False, **{f"{match}__in": practice})
    return {pk: (paused, None) for pk, paused in lessons.values_list(match, "paused")}
