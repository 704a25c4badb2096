"""What the teacher has decided for a table. It is stored, and a live table only reads it."""

from dataclasses import dataclass, field
from datetime import datetime

from classroom.play.models import Lesson, Match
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


def conditions_of(match: Match) -> Conditions:
    seats = list(match.seats.all())
    lessons = Lesson.objects.filter(ended=None)
    if lesson_id := match.table.lesson_id:
        paused, ends = lessons.filter(pk=lesson_id).values_list("paused", "tables_end").first() or (
            None,
            None,
        )
    else:
        # Those who practise while they wait are asked to look up too.
        theirs = lessons.filter(school_class__students__seats__match=match).exclude(paused=None)
        paused, ends = theirs.values_list("paused", flat=True).first(), None
    bots = {
        seat.number: Strength(seat.bot_strength or STAND_IN_STRENGTH)
        for seat in seats
        if seat.bot_strength or seat.stand_in
    }
    left = frozenset(seat.number for seat in seats if seat.left)
    return Conditions(paused is not None, ends, bots, left, len(seats))
